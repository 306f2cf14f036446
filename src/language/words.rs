//! The functions of the language: what each takes, and what it computes.

use crate::math::transform::{inverse, linear_part, look_at, rotation, scaling, translation};
use crate::math::{DMat4, DVec3, dvec3, random, wrap};
use glam::DQuat;
use glam::dcamera::rh::proj::opengl;

named! {
    /// Those before `Vec3` give a matrix, and those after it a number.
    Word {
        Translate = "translate",
        Scale = "scale",
        RotateX = "rotateX",
        RotateY = "rotateY",
        RotateZ = "rotateZ",
        Rotate = "rotate",
        Quat = "quat",
        LookAt = "lookAt",
        Perspective = "perspective",
        Ortho = "ortho",
        Frustum = "frustum",
        Inverse = "inverse",
        Transpose = "transpose",
        Mat3 = "mat3",
        Mat4 = "mat4",
        Vec3 = "vec3",
        Sin = "sin",
        Cos = "cos",
        Tan = "tan",
        Sqrt = "sqrt",
        Abs = "abs",
        Min = "min",
        Max = "max",
        Mod = "mod",
        Radians = "radians",
        Rand = "rand",
    }
}

impl Word {
    /// How many numbers it takes, a vector counting as three, and how messages spell its arguments.
    pub fn signature(self) -> (&'static [u8], &'static str) {
        match self {
            Self::Translate => (&[2, 3], "x, y, z?"),
            Self::Scale => (&[1, 2, 3], "x, y?, z?"),
            Self::RotateX | Self::RotateY | Self::RotateZ => (&[1], "angle"),
            Self::Rotate => (&[4], "angle, [x, y, z]"),
            Self::Quat => (&[4], "x, y, z, w"),
            Self::LookAt => (&[9], "eye, target, up"),
            Self::Perspective => (&[4], "fovy, aspect, near, far"),
            Self::Ortho | Self::Frustum => (&[6], "left, right, bottom, top, near, far"),
            Self::Inverse | Self::Transpose | Self::Mat3 => (&[], "m"),
            Self::Mat4 => (&[16], "m0, m1, …, m15"),
            Self::Vec3 => (&[3], "x, y, z"),
            Self::Min | Self::Max | Self::Mod => (&[2], "a, b"),
            _ => (&[1], "x"),
        }
    }

    pub fn gives_matrix(self) -> bool {
        self < Self::Vec3
    }

    pub fn takes_matrix(self) -> bool {
        matches!(self, Self::Inverse | Self::Transpose | Self::Mat3 | Self::Mat4)
    }

    pub fn is_projection(self) -> bool {
        matches!(self, Self::Perspective | Self::Ortho | Self::Frustum)
    }

    /// The axis of a rotation word, given its arguments.
    pub fn axis(self, arguments: &[f64; 16]) -> Option<DVec3> {
        match self {
            Self::RotateX => Some(DVec3::X),
            Self::RotateY => Some(DVec3::Y),
            Self::RotateZ => Some(DVec3::Z),
            Self::Rotate => Some(dvec3(arguments[1], arguments[2], arguments[3])),
            _ => None,
        }
    }

    /// A matrix argument arrives as its sixteen numbers. Wrong graphics is computed as it is.
    pub fn matrix(self, arguments: &[f64; 16]) -> DMat4 {
        let [a, b, c, d, e, f, g, h, i, ..] = *arguments;
        let given = || DMat4::from_cols_array(arguments);
        match self {
            Self::Translate => translation(dvec3(a, b, c)),
            Self::Scale => scaling(a, b, c),
            Self::Quat => DMat4::from_quat(DQuat::from_xyzw(a, b, c, d)),
            Self::LookAt => look_at(dvec3(a, b, c), dvec3(d, e, f), dvec3(g, h, i)),
            Self::Perspective | Self::Frustum => {
                let frustum = self == Self::Frustum;
                let (near, far) = if frustum { (e, f) } else { (c, d) };
                let mut matrix =
                    if frustum { opengl::frustum(a, b, c, d, e, f) } else { opengl::perspective(a, b, c, d) };
                if far == f64::INFINITY {
                    (matrix.z_axis.z, matrix.w_axis.z) = (-1.0, -2.0 * near);
                }
                matrix
            }
            Self::Ortho => opengl::orthographic(a, b, c, d, e, f),
            Self::Inverse => inverse(&given()),
            Self::Transpose => given().transpose(),
            Self::Mat3 => linear_part(&given()),
            _ => self.axis(arguments).map_or_else(given, |axis| rotation(axis, a)),
        }
    }

    pub fn number(self, a: f64, b: f64) -> f64 {
        match self {
            Self::Sin => a.sin(),
            Self::Cos => a.cos(),
            Self::Tan => a.tan(),
            Self::Sqrt => a.sqrt(),
            Self::Abs => a.abs(),
            Self::Min => a.min(b),
            Self::Max => a.max(b),
            Self::Mod => wrap(a, b),
            Self::Radians => a.to_radians(),
            _ => random::unit(b, a), // The compiler passes the seed as a second argument.
        }
    }
}
