mod cartography;
mod formats;
mod play;
mod rules;
mod store;
