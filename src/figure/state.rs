//! A figure as text: the attributes that recreate its picture, and all that it must remember while detached.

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

    /// Everything that `restore` needs. A detached figure lives on as this alone, and holds no wasm memory.
    pub fn save(&self) -> Vec<Option<String>> {
        let mut saved = self.authored.to_vec();
        saved.extend_from_slice(&self.edited);
        saved.push(Some(exact(self.time)));
        saved.push(self.paused.map(|paused| exact(f64::from(u8::from(paused)))));
        saved.extend(self.definition.params.list.iter().map(|param| Some(param.text())));
        saved
    }

    pub fn restore(&mut self, saved: &[Option<String>]) {
        let mut saved = saved.iter().cloned();
        for text in self.authored.iter_mut().chain(&mut self.edited) {
            *text = saved.next().flatten();
        }
        self.update();
        self.time = saved.next().flatten().map_or(self.time, |time| parse(&time));
        self.paused = saved.next().flatten().map(|paused| paused == "1");
        for (param, text) in self.definition.params.list.iter_mut().zip(saved.flatten()) {
            // It fails only if the figure was showing a mistake, and then the statement's value stands.
            let _ = param.set(&text);
        }
        self.touch();
        self.update();
        self.events.clear();
    }
}
