//! A scene with an author's attributes on top, compiled, and the frame that it makes at any moment.

use super::{ALL, BLANK, Scene};
use crate::attribute::{Attribute, Texts};
use crate::frame::lines::Pen;
use crate::frame::{Frame, Object, Pass, Theme, colours, objects, shaders};
use crate::language::params::{Control, Params};
use crate::language::tokens::Tokens;
use crate::language::{Inputs, LONGEST_TEXT, Program, Run, compile};
use crate::math::numbers::whole;
use crate::math::orbit::Orbit;
use crate::math::transform::{is_affine, scaling, times};
use crate::math::{DMat4, DVec2};
use crate::text::{Checked, Mistake, Span, Text, nearest};
use std::rc::Rc;

#[derive(Clone)]
pub struct Definition {
    pub scene: &'static Scene,
    pub params: Params,
    /// `model`, `view`, `projection`, and `goal` if there is one.
    pub programs: Vec<Rc<Program>>,
    /// For the first three, whether it is the scene's own.
    pub stock: [bool; 3],
    /// Whether the `projection` attribute only picks an option of the scene's radio group.
    pub picks_projection: bool,
}

/// All that a frame depends on besides its definition.
#[derive(Clone, Copy)]
pub struct Moment {
    pub time: f64,
    pub size: DVec2,
    pub orbit: Orbit,
    pub theme: Theme,
}

/// An attribute's text, unless it is absent, blank or too long.
pub fn given(texts: &Texts, attribute: Attribute) -> Checked<Option<&str>> {
    let Some(text) = &texts[attribute as usize] else { return Ok(None) };
    if text.len() > LONGEST_TEXT && text.chars().nth(LONGEST_TEXT).is_some() {
        return Err(Mistake::new(Text::TooLong, &[&whole(LONGEST_TEXT)]).within(attribute));
    }
    Ok(Tokens::new(text).next_statement().then_some(text))
}

/// The word that `text` consists of, if it is just one.
fn lone_word(text: &str) -> Option<String> {
    let mut tokens = Tokens::new(text);
    tokens.hyphenated().ok().filter(|_| !tokens.next_statement()).map(|(word, _)| word)
}

impl Definition {
    pub fn new(texts: &Texts) -> Checked<Self> {
        let mut sources = [None; 4];
        for (source, &attribute) in sources.iter_mut().zip(&Attribute::ALL[Attribute::Model as usize..]) {
            *source = given(texts, attribute)?;
        }
        let option = sources[2].and_then(lone_word).filter(|word| !word.eq_ignore_ascii_case("identity"));
        let present = |attribute: Attribute| texts[attribute as usize].is_some();
        let scene = match given(texts, Attribute::Scene)? {
            Some(name) => find_scene(name)?,
            None if present(Attribute::Model) || present(Attribute::View) => &BLANK,
            None if present(Attribute::Projection) && option.is_none() => &BLANK,
            None => ALL[0],
        };
        let mut params = Params::new(scene.params, given(texts, Attribute::Params)?.unwrap_or(""))?;
        let radio = params.index("projection").filter(|_| option.is_some() && !scene.name.is_empty());
        if let Some((index, word)) = radio.zip(option.as_deref()) {
            let param = &mut params.list[index];
            param.set(word).map_err(|mistake| mistake.within(Attribute::Projection))?;
            (param.start, sources[2]) = (param.value, None);
        }
        let mut programs = Vec::new();
        for (index, default) in
            [Some(scene.model), Some(scene.view), Some(scene.projection), None].into_iter().enumerate()
        {
            if let Some(source) = sources[index].or(default) {
                programs.push(Rc::new(compile(
                    Attribute::ALL[Attribute::Model as usize + index],
                    source,
                    &params.list,
                )?));
            }
        }
        let stock = [(0, scene.model), (1, scene.view), (2, scene.projection)]
            .map(|(index, own)| programs[index].source == own);
        let definition = Self { scene, params, programs, stock, picks_projection: radio.is_some() };
        definition.refuse_misspelt_control().map(|()| definition)
    }

    /// `cuont = 5000` would declare a constant that nothing reads, and leave the picture silently wrong.
    fn refuse_misspelt_control(&self) -> Checked<()> {
        let controls = self.params.list.iter().filter(|param| param.control != Control::Constant);
        let names: Vec<&str> = controls.map(|param| param.name.as_str()).collect();
        for (index, param) in self.params.list.iter().enumerate() {
            let unread = self.programs.iter().all(|program| !program.params_read.contains(&index));
            let close = || {
                nearest(&param.name, &names).is_some_and(|(_, slips)| slips * 3 <= param.name.len())
                    && param.name != "seed"
            };
            if param.control == Control::Constant && unread && close() {
                return Err(Mistake::new(Text::UnknownParam, &[&param.name])
                    .suggest(&param.name, &names)
                    .at(param.name_span));
            }
        }
        Ok(())
    }

    pub fn animated(&self) -> bool {
        self.programs.iter().any(|program| program.animated) || (self.scene.moves && self.stock[0])
    }

    pub fn frame(&self, moment: &Moment) -> Checked<Frame> {
        (self.scene.check)(&self.params)?;
        let inputs = Inputs { params: &self.params, time: moment.time, size: moment.size };
        let run = |index: usize| Run::new(&self.programs[index], &inputs);
        let runs = [run(0)?, run(1)?, run(2)?];
        let goal = if self.programs.len() > 3 { Some(run(3)?.result()) } else { None };
        let mut frame = Frame {
            size: moment.size,
            theme: moment.theme,
            view: runs[1].result(),
            projection: runs[2].result(),
            objects: objects_of(&runs[0]),
            runs,
            cloud: None,
            sky: None,
            mesh_fit: DMat4::IDENTITY,
            subject: None,
            goal,
            reach: None,
            camera: Pass { background: moment.theme.paper, ..Pass::default() },
        };
        if let Some(aim) = frame.runs[1].aim().filter(|_| moment.orbit != Orbit::default()) {
            let mut orbit = moment.orbit;
            // Coming closer makes nothing larger in an orthographic picture, so there the box shrinks.
            if is_affine(&frame.projection) {
                frame.projection = times(&scaling(orbit.zoom, orbit.zoom, 1.0), &frame.projection);
                orbit.zoom = 1.0;
            }
            frame.view = orbit.view(&aim);
        }
        (self.scene.paint)(&mut frame, self, moment.time);
        frame.camera.to_clip = frame.view_projection();
        if frame.camera.draws.len() == usize::from(frame.sky.is_some()) {
            let solids =
                objects::solids(&frame, &frame.objects, &shaders::OBJECTS, &frame.view, &frame.projection);
            frame.camera.draws.extend(solids);
        }
        let mut pen = Pen::new(&frame.camera.to_clip, frame.size);
        objects::backdrops(&frame, &mut pen);
        pen.finish(&mut frame.camera, true);
        Ok(frame)
    }
}

fn find_scene(text: &str) -> Checked<&'static Scene> {
    let names: Vec<&str> = ALL.iter().map(|scene| scene.name).collect();
    let index = lone_word(text).and_then(|name| crate::named::position(&names, &name));
    let unknown = || Mistake::not_among("scene", text, &names).at(Span { start: 0, end: text.len() });
    index.map(|index| ALL[index]).ok_or_else(|| unknown().within(Attribute::Scene))
}

fn objects_of(run: &Run) -> Vec<Object> {
    let (mut objects, mut hue) = (Vec::new(), 0);
    for (statement, (written, copies)) in run.program.statements.iter().zip(&run.results).enumerate() {
        let Some(shape) = written.shape else { continue };
        let object =
            |(copy, &model)| Object { shape, model, colour: colours::of_object(hue, copy), statement, copy };
        objects.extend(copies.iter().enumerate().map(object));
        hue += usize::from(!shape.is_backdrop());
    }
    objects
}
