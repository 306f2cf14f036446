//! The attributes of `<mvp-figure>`.

named! {
    /// Those up to `Goal` define what is drawn, and are compiled together. The rest stand alone.
    Attribute {
        Scene = "scene",
        Params = "params",
        Model = "model",
        View = "view",
        Projection = "projection",
        Goal = "goal",
        Show = "show",
        Object = "object",
        Track = "track",
        Space = "space",
        Orbit = "orbit",
        OutsideOrbit = "outside-orbit",
        Stage = "stage",
        Step = "step",
        Time = "time",
        Paused = "paused",
        Lang = "lang",
    }
}

impl Attribute {
    pub const COUNT: usize = Self::ALL.len();
    /// The three products, in the order that they act on a vertex.
    pub const PRODUCTS: [Self; 3] = [Self::Model, Self::View, Self::Projection];

    pub fn defines(self) -> bool {
        self <= Self::Goal
    }
}

/// Text for each attribute that has some.
pub type Texts = [Option<String>; Attribute::COUNT];
