//! Joins the basins that are parts of one territory.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use image::{GrayImage, RgbImage};
use imageproc::union_find::DisjointSetForest;

use super::{Labels, UNSET, flooding};

/// Where two basins meet with less room than this, they meet on an edge.
const OPEN_ROOM: u8 = 3;
/// A smaller basin is no territory.
const MIN_AREA: usize = 320;
/// A basin with less room, and that lies wholly inside another, is a name plate or a symbol.
const MAX_PLATE_ROOM: u8 = 17;

/// The two halves of a territory differ by no more than this, in the mean of any colour channel.
const MAX_CONTRAST_WITHIN: usize = 12;

/// Where two basins meet.
#[derive(Clone, Copy, Default)]
struct Contact {
    /// Its length away from any edge, on what looks like lettering, and on any other edge.
    open: usize,
    lettered: usize,
    closed: usize,
    /// The most room that there is anywhere along it.
    room: u8,
}

#[derive(Clone, Default)]
struct Basin {
    area: usize,
    /// Of all its pixels together.
    colour: [usize; 3],
    room: u8,
    contacts: BTreeMap<usize, Contact>,
}

/// A basin that has been joined to another is left empty.
struct Basins {
    all: Vec<Basin>,
    joined: DisjointSetForest,
}

pub fn merge(mut labels: Labels, picture: &RgbImage, room: &GrayImage, lettering: &GrayImage) -> Labels {
    let mut basins = Basins::measure(&labels, picture, room, lettering);
    basins.join_while(Basins::is_open);
    basins.join_while(Basins::is_parted_by_a_name);
    basins.join_while(Basins::is_a_nook);
    let sea = (0..basins.all.len()).max_by_key(|&id| basins.all[id].area);
    basins.join_while(|basins, inner, outer| Some(outer) != sea && basins.is_a_plate(inner));

    for label in labels.iter_mut() {
        let id = basins.joined.root(*label as usize);
        *label = if basins.all[id].area < MIN_AREA { UNSET } else { id as u32 };
    }
    flooding::spread(&mut labels, None);
    // On a picture that is all edges, nothing has a label yet.
    labels.iter_mut().for_each(|label| *label = (*label).max(UNSET + 1));
    labels
}

impl Contact {
    fn add(&mut self, other: Contact) {
        self.open += other.open;
        self.lettered += other.lettered;
        self.closed += other.closed;
        self.room = self.room.max(other.room);
    }
}

impl Basin {
    fn add_colour(&mut self, colour: [usize; 3]) {
        self.colour = std::array::from_fn(|channel| self.colour[channel] + colour[channel]);
    }

    fn has_the_colour_of(&self, other: &Basin) -> bool {
        let mut channels = self.colour.into_iter().zip(other.colour);
        channels.all(|(own, others)| (own / self.area).abs_diff(others / other.area) <= MAX_CONTRAST_WITHIN)
    }
}

impl Basins {
    fn measure(labels: &Labels, picture: &RgbImage, room: &GrayImage, lettering: &GrayImage) -> Basins {
        let mut all: Vec<_> = super::areas(labels).into_iter().map(|area| Basin { area, ..Basin::default() }).collect();
        let (size, labels, room) = (labels.dimensions(), labels.as_raw(), room.as_raw());
        for (pixel, (&label, colour)) in labels.iter().zip(picture.pixels()).enumerate() {
            let basin = &mut all[label as usize];
            basin.add_colour(colour.0.map(usize::from));
            basin.room = basin.room.max(room[pixel]);
            for next in flooding::around(pixel, size).filter(|&next| labels[next] != label) {
                let contact = basin.contacts.entry(labels[next] as usize).or_default();
                let room = room[pixel].min(room[next]);
                contact.room = contact.room.max(room);
                match room {
                    OPEN_ROOM.. => contact.open += 1,
                    _ if lettering.as_raw()[pixel].max(lettering.as_raw()[next]) > 0 => contact.lettered += 1,
                    _ => contact.closed += 1,
                }
            }
        }
        Basins { joined: DisjointSetForest::new(all.len()), all }
    }

    /// Takes the widest passages first. So each territory is whole by the time that a gap in its border comes up, and
    /// the gap is weighed against all of that border.
    fn join_while(&mut self, should_join: impl Fn(&Basins, usize, usize) -> bool) {
        loop {
            let contacts = self.all.iter().enumerate().flat_map(|(id, basin)| {
                basin.contacts.iter().map(move |(&other, contact)| (Reverse(contact.room), id, other))
            });
            let mut contacts = Vec::from_iter(contacts);
            contacts.sort_unstable();
            let before = self.joined.num_trees();
            for (_, one, other) in contacts {
                let (one, other) = (self.joined.root(one), self.joined.root(other));
                if one != other && should_join(self, one, other) {
                    self.join(one, other);
                }
            }
            if self.joined.num_trees() == before {
                return;
            }
        }
    }

    /// No line runs between them, or the way from one to the other hardly narrows.
    fn is_open(&self, one: usize, other: usize) -> bool {
        let contact = self.all[one].contacts[&other];
        let least_room = self.all[one].room.min(self.all[other].room);
        contact.open > contact.closed + contact.lettered || 10 * usize::from(contact.room) > 6 * usize::from(least_room)
    }

    /// A name that cuts a territory in two runs right across it, unlike a short border between two junctions.
    fn is_parted_by_a_name(&self, one: usize, other: usize) -> bool {
        let Contact { open, lettered, closed, .. } = self.all[one].contacts[&other];
        let least_room = self.all[one].room.min(self.all[other].room);
        let runs_across = open + lettered + closed > 2 * usize::from(least_room);
        runs_across && 2 * open + 3 * lettered > 2 * closed && self.all[one].has_the_colour_of(&self.all[other])
    }

    /// It is too small for a territory, and has a way into the other.
    fn is_a_nook(&self, nook: usize, other: usize) -> bool {
        self.all[nook].area < MIN_AREA && self.all[nook].contacts[&other].room > 0
    }

    fn is_a_plate(&self, id: usize) -> bool {
        self.all[id].room <= MAX_PLATE_ROOM && self.all[id].contacts.len() == 1
    }

    fn join(&mut self, one: usize, other: usize) {
        self.joined.union(one, other);
        let kept = self.joined.root(one);
        let emptied = if kept == one { other } else { one };
        let Basin { area, colour, room, contacts } = std::mem::take(&mut self.all[emptied]);
        self.all[kept].area += area;
        self.all[kept].add_colour(colour);
        self.all[kept].room = self.all[kept].room.max(room);
        for (third, contact) in contacts {
            self.all[third].contacts.remove(&emptied);
            if third != kept {
                self.all[third].contacts.entry(kept).or_default().add(contact);
                self.all[kept].contacts.entry(third).or_default().add(contact);
            }
        }
    }
}
