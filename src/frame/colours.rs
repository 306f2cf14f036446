//! Colours, as red, green and blue in 0…1.

use crate::math::{DVec3, dvec3};

/// The page's colours, which the style sheet owns and the browser layer reads back.
#[derive(Clone, Copy, PartialEq)]
pub struct Theme {
    pub paper: DVec3,
    pub ink: DVec3,
    pub model: DVec3,
    pub view: DVec3,
    pub projection: DVec3,
}

impl Default for Theme {
    fn default() -> Self {
        Self { paper: DVec3::ONE, ink: DVec3::ZERO, model: DVec3::X, view: DVec3::Y, projection: DVec3::Z }
    }
}

/// x, y and z, on light and dark paper alike.
pub const AXES: [DVec3; 3] = [dvec3(0.9, 0.25, 0.25), dvec3(0.16, 0.65, 0.3), dvec3(0.22, 0.48, 0.95)];

/// Okabe and Ito's palette, which colour-blind readers can tell apart, with grey for its black.
const PALETTE: [[u8; 3]; 8] = [
    [230, 159, 0],
    [86, 180, 233],
    [0, 158, 115],
    [204, 121, 167],
    [0, 114, 178],
    [213, 94, 0],
    [226, 214, 56],
    [140, 140, 150],
];

pub fn from_bytes([red, green, blue]: [u8; 3]) -> DVec3 {
    dvec3(red.into(), green.into(), blue.into()) / 255.0
}

/// One hue a statement. Its copies, and statements past the eighth, differ in lightness.
pub fn of_object(statement: usize, copy: usize) -> DVec3 {
    let (hue, shade) = (from_bytes(PALETTE[statement % 8]), (statement / 8 * 2 + copy) % 5);
    let lighter = [0.0, 0.2, -0.3, 0.4, -0.15][shade];
    if lighter > 0.0 { hue.lerp(DVec3::ONE, lighter) } else { hue * (1.0 + lighter) }
}
