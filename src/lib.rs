mod cartography;
mod formats;
mod rules;
