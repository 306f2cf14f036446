//! Enums whose variants users spell out: attributes, panels, spaces, words.

/// Declares an enum together with the name of each variant.
macro_rules! named {
    ($(#[$doc:meta])* $type:ident { $($(#[$note:meta])* $variant:ident = $name:literal),+ $(,)? }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd)]
        pub enum $type { $($(#[$note])* $variant),+ }

        impl $type {
            pub const ALL: &'static [Self] = &[$(Self::$variant),+];
            pub const NAMES: &'static [&'static str] = &[$($name),+];

            pub fn name(self) -> &'static str {
                Self::NAMES[self as usize]
            }

            /// The variant of this name, in any letter case.
            pub fn named(name: &str) -> Option<Self> {
                $crate::named::position(Self::NAMES, name).map(|index| Self::ALL[index])
            }
        }
    };
}

pub fn position(names: &[&str], name: &str) -> Option<usize> {
    names.iter().position(|known| known.eq_ignore_ascii_case(name))
}
