//! A figure as text: the attributes that recreate its picture, and what it remembers while detached.

use super::Figure;
use crate::attribute::Attribute;
use crate::math::numbers::{exact, parse};

impl Figure {
    /// The attributes that recreate this picture: camera, seed, clock and edits included.
    pub fn state(&self) -> Vec<(Attribute, String)> {
        let (definition, mut texts) = (&self.definition, self.texts());
        let mut set = |attribute: Attribute, text: Option<String>| texts[attribute as usize] = text;
        // Text with a mistake in it is kept as typed.
        let faulty = self.mistakes[Attribute::Scene as usize].as_ref().map(|mistake| mistake.attribute);
        if faulty != Some(Attribute::Scene)
            && !definition.scene.name.is_empty()
            && (faulty.is_none() || self.text(Attribute::Scene).is_none())
        {
            set(Attribute::Scene, Some(definition.scene.name.into()));
        }
        if definition.params.source == self.text(Attribute::Params).unwrap_or("") {
            set(Attribute::Params, Some(definition.params.text()).filter(|text| !text.is_empty()));
        }
        if let Some(index) =
            definition.params.index("projection").filter(|_| definition.picks_projection && faulty.is_none())
        {
            set(Attribute::Projection, Some(definition.params.list[index].text()));
        }
        let timed = definition.animated() || self.time != definition.scene.time;
        set(Attribute::Time, timed.then(|| exact(self.time)));
        set(Attribute::Paused, self.paused().then(String::new));
        if self.lang() == crate::text::Lang::Chinese {
            set(Attribute::Lang, Some("zh".into()));
        }
        Attribute::ALL.iter().zip(texts).filter_map(|(&attribute, text)| Some((attribute, text?))).collect()
    }

    /// A detached figure lives on as this alone, and holds no wasm memory. Undo history is not kept.
    pub fn save(&self) -> Vec<Option<String>> {
        let mut saved = self.authored.to_vec();
        saved.extend_from_slice(&self.edited);
        let paused = self.paused.map_or(-1.0, |paused| f64::from(u8::from(paused)));
        for number in [self.time, self.random_seed, paused, f64::from(u8::from(self.reader.has_played))] {
            saved.push(Some(exact(number)));
        }
        for param in &self.definition.params.list {
            saved.push(Some(param.name.clone()));
            saved.push(Some(param.text()));
        }
        saved
    }

    pub fn restore(&mut self, saved: &[Option<String>]) {
        let (texts, rest) = saved.split_at(2 * Attribute::COUNT);
        self.authored.clone_from_slice(&texts[..Attribute::COUNT]);
        self.edited.clone_from_slice(&texts[Attribute::COUNT..]);
        let text = |index: usize| rest[index].as_deref().unwrap_or("");
        self.random_seed = parse(text(1));
        self.update();
        self.time = parse(text(0));
        self.paused = (text(2) != "-1").then_some(text(2) == "1");
        self.reader.has_played = text(3) == "1";
        let params = &mut self.definition.params;
        for name in (4..rest.len()).step_by(2) {
            // It fails only if the figure was showing a mistake, and then the statement's value stands.
            let _ = params.find(text(name)).and_then(|index| params.list[index].set(text(name + 1)));
        }
        self.touch();
        self.update();
        self.events.clear();
    }
}
