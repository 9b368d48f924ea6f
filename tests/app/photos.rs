//! Photos as today's phones take them.

use image::{GrayImage, ImageBuffer, Rgba};

use crate::support::oversized::CappedSite;
use crate::support::{Club, IMPORT, picture, png};

const ARMY: &str = "/c/isle/seats/1";

#[actix_web::test]
async fn the_largest_pictures_are_taken_at_once_within_the_memory_cap() {
    let site = CappedSite::of(Club::running().await.0).await;
    let mut photo = pictures::reencode(&png(GrayImage::new(9_248, 6_936)), 9_248).unwrap().bytes;
    photo.resize(pictures::MAX_FILE_BYTES, 0);
    let deep = png(ImageBuffer::<Rgba<u16>, _>::new(4_000, 4_000));

    let (story, map) =
        (site.curator.get(ARMY).await.form("write-story"), site.curator.get(IMPORT).await.form("picture"));
    let photos = [&photo[..]; 3];
    let sent = tokio::join!(
        story.send_with_all(&photos),
        story.send_with(&deep),
        story.send_with(&deep),
        map.send_with(&photo)
    );
    assert_eq!([sent.0.status, sent.1.status, sent.2.status, sent.3.status], [200; 4]);
    let mut heights = site.curator.get(ARMY).await.attributes(".photos img[width='1600']", "height");
    heights.sort();
    assert_eq!(heights, ["1200", "1600"], "each is kept once");
}

#[actix_web::test]
async fn several_are_added_at_once_or_none_is() {
    let (club, [red, _]) = Club::running().await;
    let files: Vec<_> = (0..14).map(|shade| picture([shade * 18; 3])).collect();
    let files: Vec<_> = files.iter().map(Vec::as_slice).collect();
    let form = red.get(ARMY).await.form("write-story").set("text", "We came.");

    let too_large = vec![0; pictures::MAX_FILE_BYTES + 1];
    for (sent, refusal) in
        [(&[files[0], b"notes"][..], "Photo 2 of those"), (&[&too_large], "25 MB"), (&files, "room for 12")]
    {
        let refused = form.send_with_all(sent).await;
        refused.assert_refused(422, refusal);
        assert_eq!((refused.form("write-story").value("text"), refused.texts(".photos img").len()), ("We came.", 0));
    }
    for _ in 0..2 {
        assert_eq!(form.send_with_all(&files[..12]).await.ok().texts(".photos img").len(), 12);
    }
    let by_curator = club.curator.get(ARMY).await.form("write-story").send_with(files[13]).await.ok();
    assert_eq!(by_curator.texts(".photos img").len(), 13);
}

#[actix_web::test]
async fn a_form_with_a_file_takes_only_so_many_fields() {
    let (_club, [red, _]) = Club::running().await;
    let form =
        (0..20).fold(red.get(ARMY).await.form("write-story"), |form, field| form.force(&format!("x{field}"), ""));
    assert_eq!(form.send_with(b"").await.status, 400);
}
