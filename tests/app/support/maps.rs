//! Maps and pictures of a club's own.

use std::io::Cursor;

use image::{DynamicImage, ImageFormat, RgbImage};

use super::{Club, Page, Person};

pub const EDITOR: &str = "/c/isle/desk/editor";
pub const IMPORT: &str = "/c/isle/desk/editor/import";

/// Two rows of four, under a club's own numbers:
///
/// ```text
/// 11 12 13 14
/// 21 22 23 24
/// ```
pub const TABLE: &str = "id,name,kind,capacity,income,neighbours\n11,West Keep,base,1000,100,12 21\n\
    12,Ford,plain,750,30,11 13 22\n13,Око,anomaly,2000,90,12 14 23\n14,Shrine,key,1250,40,13 24\n\
    21,Marsh,plain,750,30,11 22\n22,Port,city,1500,60,12 21 23\n23,Pass,plain,1000,35,13 22 24\n\
    24,East Keep,base,1000,100,14 23\n";

/// A PNG of one colour.
pub fn picture(colour: [u8; 3]) -> Vec<u8> {
    png(RgbImage::from_pixel(120, 80, colour.into()))
}

pub fn png(picture: impl Into<DynamicImage>) -> Vec<u8> {
    let mut file = Cursor::new(Vec::new());
    picture.into().write_to(&mut file, ImageFormat::Png).unwrap();
    file.into_inner()
}

impl Person {
    /// The status and the body.
    pub async fn download(&self, path: &str) -> (u16, Vec<u8>) {
        let response = self.client.get(self.url(path)).send().await.unwrap();
        (response.status().as_u16(), response.bytes().await.unwrap().into())
    }

    pub async fn look_at(&self, path: &str) -> RgbImage {
        image::load_from_memory(&self.download(path).await.1).unwrap().into_rgb8()
    }
}

impl Club {
    pub async fn bring(&self, table: impl AsRef<[u8]>) -> Page {
        self.curator.get(IMPORT).await.form("table").send_with(table.as_ref()).await
    }

    /// With a reason, if one is asked for, and however few bases it has.
    pub async fn save_map(&self) -> Page {
        self.curator.get(EDITOR).await.form("save").force("reason", "A landslide").send_regardless().await
    }

    /// The editor with a tool chosen, and a location picked.
    pub async fn editor(&self, tool: &str, at: i32) -> Page {
        self.curator.get(&format!("{EDITOR}?tool={tool}&at={at}")).await
    }

    /// Started on [`TABLE`], with red at 11 and blue at 24.
    pub async fn on_own_map(self) -> (Club, [Person; 2]) {
        self.create_campaign(&[]).await;
        self.bring(TABLE).await.ok();
        self.save_map().await.ok();
        let players = [self.join("red", "player").await, self.join("blue", "player").await];
        self.start().await;
        (self, players)
    }
}
