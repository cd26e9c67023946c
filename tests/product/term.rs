//! The organiser's guide, played through in the console.
