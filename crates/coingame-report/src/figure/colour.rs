//! The colours of figures.

use serde::{Serialize, Serializer};
use std::fmt;

/// Red, green and blue. It is written as `#rrggbb`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Colour(pub [u8; 3]);

// From the palette of Okabe and Ito, which stays distinct under every common colour blindness.
pub const BLUE: Colour = Colour([0, 114, 178]);
pub const VERMILION: Colour = Colour([213, 94, 0]);

pub const PALE: Colour = Colour([240, 240, 235]);
pub const GREY: Colour = Colour([200, 200, 200]);
pub const INK: Colour = Colour([32, 32, 32]);
pub const WHITE: Colour = Colour([255, 255, 255]);

/// Evenly spaced colours of viridis (van der Walt and Smith, CC0), which rises in lightness and so
/// reads without hue too.
pub const VIRIDIS: [Colour; 9] = [
    Colour([68, 1, 84]),
    Colour([71, 45, 123]),
    Colour([59, 82, 139]),
    Colour([44, 114, 142]),
    Colour([33, 145, 140]),
    Colour([40, 174, 128]),
    Colour([94, 201, 98]),
    Colour([173, 220, 48]),
    Colour([253, 231, 37]),
];

/// A colour from dark at 0 to light at 1.
pub fn shade(share: f64) -> Colour {
    let place = share.clamp(0.0, 1.0) * (VIRIDIS.len() - 1) as f64;
    let (Colour(below), Colour(above)) =
        (VIRIDIS[place.floor() as usize], VIRIDIS[place.ceil() as usize]);
    let mixed = |part: usize| {
        f64::from(below[part]) * (1.0 - place.fract()) + f64::from(above[part]) * place.fract()
    };
    Colour(std::array::from_fn(|part| mixed(part).round() as u8))
}

impl Colour {
    /// The colour of text on this one, by the luma of ITU-R BT.601.
    pub fn lettering(self) -> Self {
        let [red, green, blue] = self.0.map(f64::from);
        if 0.299 * red + 0.587 * green + 0.114 * blue < 128.0 { WHITE } else { INK }
    }
}

impl fmt::Display for Colour {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [red, green, blue] = self.0;
        write!(f, "#{red:02x}{green:02x}{blue:02x}")
    }
}

impl Serialize for Colour {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}
