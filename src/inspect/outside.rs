//! The scene from a second camera, at any stage of the pipeline: axes, grid, the eye and its frustum.

use super::marks::Marks;
use super::morph::{Space, arrival, world_to};
use crate::frame::lines::Pen;
use crate::frame::meshes::{Mesh, TILE_SIZE};
use crate::frame::{Draw, Frame, Object, Pass, Texture, objects, shaders};
use crate::language::Word;
use crate::math::clip::cube_corner;
use crate::math::numbers::short;
use crate::math::orbit::Orbit;
use crate::math::transform::*;
use crate::math::{DMat4, DVec2, DVec3, DVec4, dvec3, dvec4, lerp, limit, round_step};
use crate::scenes::particles;
use crate::shape::Shape;
use crate::text::{Lang, Text, fill};

/// Where the second camera starts, in degrees: to the side of the usual eye, so that a frustum shows its length.
const START_YAW: f64 = -58.0;
const FLAT_START_YAW: f64 = -28.0;
pub const START_PITCH: f64 = 20.0;
/// Its distance, in radii of what it frames. Far enough that perspective barely bends the picture.
const DISTANCE: f64 = 7.0;

pub struct Outside<'a> {
    pub frame: &'a Frame,
    pub stage: f64,
    pub orbit: Orbit,
    pub size: DVec2,
    pub marks: Marks,
    pub lang: Lang,
}

/// Why the picture is not all that was asked for.
pub fn note(frame: &Frame, stage: f64) -> Option<Text> {
    if !frame.matrices().iter().all(is_finite) {
        Some(Text::NoteNotFinite)
    } else if try_inverse(&frame.view_projection()).is_none() {
        Some(Text::NoteNoFrustum)
    } else {
        world_to(frame, stage).is_none().then_some(Text::NoteNoModelSpace)
    }
}

/// The eye in world space: where the frustum's edges meet, or for a box, the origin of view space.
fn eye(frame: &Frame, from_ndc: &DMat4) -> DVec4 {
    let apex =
        if is_affine(&frame.view_projection()) { inverse(&frame.view).w_axis } else { from_ndc.z_axis };
    apex / apex.w
}

/// A ball around what the picture should hold.
#[derive(Clone, Copy)]
struct Framing {
    centre: DVec3,
    radius: f64,
}

impl Framing {
    fn around(points: &[DVec4], to_stage: &DMat4) -> Self {
        let staged = points.iter().map(|&point| apply(to_stage, point)).filter(|point| point.w > 1e-12);
        let staged: Vec<DVec3> =
            staged.map(divide).filter(|point| point.abs().max_element() < 1e12).collect();
        let Some(&first) = staged.first() else { return Self { centre: DVec3::ZERO, radius: 2.0 } };
        let (low, high) =
            staged.iter().fold((first, first), |(low, high), &point| (low.min(point), high.max(point)));
        let centre = (low + high) / 2.0;
        Self { centre, radius: staged.iter().fold(1e-6, |radius, point| point.distance(centre).max(radius)) }
    }

    fn toward(self, other: Self, amount: f64) -> Self {
        Self {
            centre: self.centre.lerp(other.centre, amount),
            radius: lerp(self.radius, other.radius, amount),
        }
    }
}

impl Outside<'_> {
    pub fn picture(&self) -> Pass {
        let (frame, camera) = (self.frame, self.frame.view_projection());
        // Without a matrix for this stage, the world is still worth seeing.
        let staged = world_to(frame, self.stage).filter(is_finite).map(|matrix| (self.stage, matrix));
        let (stage, to_stage) = staged.unwrap_or((1.0, DMat4::IDENTITY));
        let from_ndc = try_inverse(&camera);
        let framing = self.framing(stage, &to_stage, from_ndc.as_ref());
        let (view, projection) = self.second_camera(stage, framing);
        let (staged_view, second) = (times(&view, &to_stage), times(&projection, &view));
        let mut pass =
            Pass { background: frame.theme.paper, to_clip: times(&second, &to_stage), ..Pass::default() };

        // As w starts to divide, a fence closes in from w = 0 to the clip volume itself.
        let fence = arrival(stage, Space::Ndc) * lerp(0.7, 0.999, arrival(stage, Space::Screen));
        pass.draws = match frame.cloud {
            Some(cloud) => vec![particles::batched(
                &cloud,
                frame.mesh_fit.x_axis.x,
                true,
                &shaders::BATCHED_OUTSIDE,
                &pass.to_clip,
            )],
            None => {
                // Light falls as it does before projection, which would otherwise tilt every face.
                let lit = times(
                    &view,
                    &world_to(frame, stage.min(2.0)).filter(is_finite).unwrap_or(DMat4::IDENTITY),
                );
                let (lit, rest) = match try_inverse(&lit) {
                    Some(undo) => (lit, times(&pass.to_clip, &undo)),
                    None => (staged_view, projection),
                };
                objects::solids(frame, &frame.objects, &shaders::OBJECTS_OUTSIDE, &lit, &rest)
            }
        };
        let watched = if is_finite(&camera) { camera } else { DMat4::from_diagonal(DVec4::NEG_W) };
        for draw in &mut pass.draws {
            draw.set("u_camera", watched.as_ref())
                .set("u_paper", frame.theme.paper.as_ref())
                .set("u_fence", &[fence]);
        }

        let mut pen = Pen::new(&second, self.size);
        self.bearings(&mut pen, stage, framing);
        pen.within(&to_stage);
        pen.fence = (fence > 0.0).then(|| times(&scaling(fence, fence, fence), &camera));
        if let Some(sky) = frame.sky {
            let size = 2.0 * sky.half_size;
            pen.ink(frame.theme.ink, 0.3, 1.0)
                .outline(&times(&translation(sky.centre), &scaling(size, size, size)), Shape::Cube);
        }
        objects::backdrops(frame, &mut pen);
        if let Some(from_ndc) = &from_ndc {
            self.frustum(&mut pen, stage, from_ndc);
        }
        pen.finish(&mut pass, true);
        pass.draws
            .extend(from_ndc.map(|from_ndc| near_picture(frame, stage, &times(&pass.to_clip, &from_ndc))));
        if stage >= 4.5 {
            self.screen_axes(
                &mut pen,
                &second,
                &from_ndc.map_or(to_stage, |from_ndc| times(&to_stage, &from_ndc)),
            );
        }
        pen.to_clip = pass.to_clip;
        // A subject that the camera misses is dimmed, and may be small and far: point it out.
        if let Some(object) = self.missed_subject() {
            let model = times(&object.model, &frame.mesh_fit);
            pen.ink(frame.theme.model, 1.0, 1.5).outline(&model, object.shape);
            pen.label(self.lang.text(Text::Object), "model", model.w_axis);
        }
        self.marks.draw(frame, &mut pen);
        pen.finish(&mut pass, false);
        pass
    }

    /// In a scene that keeps its own bounds, objects come and go as a matter of course.
    fn missed_subject(&self) -> Option<Object> {
        let (frame, object) = (self.frame, self.frame.subject?.object);
        (frame.reach.is_none() && !frame.shows(object.shape, &frame.matrices()[3])).then_some(object)
    }

    /// Whether this is a 2D scene: a box that looks straight down z.
    fn is_flat(&self) -> bool {
        is_affine(&self.frame.projection)
            && self.frame.view.z_axis.z.abs() > 0.9999
            && self.frame.cloud.is_none()
    }

    /// Frames the eye, the origin and the frustum as far as it matters. It depends on the camera, not on
    /// what moves, so it holds still. Only a subject that the camera misses is taken in too.
    fn framing(&self, stage: f64, to_stage: &DMat4, from_ndc: Option<&DMat4>) -> Framing {
        let frame = self.frame;
        let model = frame.matrices()[0];
        let shape = frame.subject.map_or(Shape::Cube, |subject| subject.object.shape);
        let subject = frame.corners_under(shape, &model);
        let divided = arrival(stage, Space::Ndc);
        let mut points = Vec::new();
        if from_ndc.is_none() || self.missed_subject().is_some() {
            // It gives way to the frustum before w can send it to infinity.
            let middle = from_ndc.map_or(DVec4::W, |from_ndc| place(from_ndc, DVec3::ZERO).extend(1.0));
            let given_way = if from_ndc.is_some() { arrival(stage, Space::Clip) } else { 0.0 };
            points.extend(subject.iter().map(|corner| corner.lerp(middle, given_way)));
        }
        let mut origin = DVec4::W;
        if let Some(from_ndc) = from_ndc {
            let eye = eye(frame, from_ndc);
            let on_axis = |depth: f64| apply(from_ndc, dvec4(0.0, 0.0, depth, 1.0));
            let (near, far) = (divide(on_axis(-1.0)), on_axis(1.0));
            let width = divide(apply(from_ndc, dvec4(1.0, 1.0, -1.0, 1.0))).distance(near);
            let focus = divide(eye).length().max(divide(eye).distance(near)).max(width / 2.0);
            let wanted = if focus < 2.0 && !self.is_flat() { 6.0 } else { focus * 1.75 };
            // The NDC depths of the stretch within that distance of the eye.
            let forward = (far.truncate() - near * far.w).normalize_or(DVec3::NEG_Z);
            let depth_at = |along: f64| place(&frame.view_projection(), divide(eye) + forward * along).z;
            let first = if is_affine(&frame.projection) { limit(depth_at(-wanted), -1.0, 1.0) } else { -1.0 };
            let depths = [lerp(first, -1.0, divided), lerp(limit(depth_at(wanted), -1.0, 1.0), 1.0, divided)];
            // A frustum that runs out of the picture need not show its whole width.
            let whole =
                limit(wanted * far.w.abs() / (far.truncate() - divide(eye) * far.w).length(), 0.3, 1.0);
            let girth = lerp(whole, 1.0, divided);
            for corner in 0..8 {
                let ndc = cube_corner(corner) * if corner < 4 { 1.0 } else { girth };
                points.push(apply(from_ndc, ndc.with_z(depths[corner / 4]).extend(1.0)));
            }
            let centre = on_axis(0.0);
            origin = origin.lerp(centre / centre.w, arrival(stage, Space::Clip));
            points.push(eye.lerp(centre / centre.w, limit(divided * 4.0, 0.0, 1.0)));
        }
        points.push(origin);
        let mut framing = Framing::around(&points, to_stage);
        if let Some(radius) = frame.reach {
            framing = Framing { centre: DVec3::ZERO, radius }.toward(framing, arrival(stage, Space::Clip));
        }
        let close = Framing::around(&subject, to_stage);
        Framing { radius: close.radius * 1.9, ..close }.toward(framing, arrival(stage, Space::World))
    }

    /// Its view and projection. It swings to the front as the cube flattens into the picture.
    fn second_camera(&self, stage: f64, framing: Framing) -> (DMat4, DMat4) {
        let sideways = 1.0 - arrival(stage, Space::Screen);
        let yaw = if self.is_flat() {
            FLAT_START_YAW
        } else {
            lerp(FLAT_START_YAW, START_YAW, arrival(stage, Space::World))
        };
        let turn = times(
            &rotation(DVec3::X, ((START_PITCH + self.orbit.pitch) * sideways).to_radians()),
            &rotation(DVec3::Y, (-(yaw + self.orbit.yaw) * sideways).to_radians()),
        );
        let distance = framing.radius * DISTANCE;
        let view = times(&times(&translation(DVec3::NEG_Z * distance), &turn), &translation(-framing.centre));
        let aspect = self.size.x / self.size.y;
        // A ball leaves room above a frustum or a picture, so the fit is a little tighter than the ball.
        let fit = lerp(0.74, lerp(0.82, 1.02, arrival(stage, Space::Ndc)), sideways);
        let half_height = fit / DISTANCE / self.orbit.zoom / (aspect / 1.25).min(1.0);
        let mut arguments = [0.0; 16];
        arguments[..4].copy_from_slice(&[
            2.0 * half_height.atan2(1.0),
            aspect,
            distance / 8.0,
            distance * 12.0,
        ]);
        (view, Word::Perspective.matrix(&arguments))
    }

    /// The grid and axes of the space being shown.
    fn bearings(&self, pen: &mut Pen, stage: f64, framing: Framing) {
        let (cell, fading) = (round_step(framing.radius / 3.0), 1.0 - arrival(stage, Space::Screen));
        let own_grid = stage <= 2.0 && self.frame.objects.iter().any(|object| object.shape == Shape::Grid);
        let plane = if self.is_flat() { rotation(DVec3::X, 90f64.to_radians()) } else { DMat4::IDENTITY };
        let cells = limit((framing.centre.length() + framing.radius * 0.8) / cell, 2.0, 12.0) as i32;
        let opacity = if own_grid { 0.0 } else { 0.13 * (1.0 - arrival(stage, Space::Ndc)) };
        pen.ink(self.frame.theme.ink, opacity, 1.0).grid(&times(&plane, &scaling(cell, cell, cell)), cells);
        let own_axes = stage == 1.0 && self.frame.objects.iter().any(|object| object.shape == Shape::Axes);
        if fading > 0.5 && !own_axes {
            let handedness = scaling(1.0, 1.0, 1.0 - 2.0 * arrival(stage, Space::Clip));
            let length = framing.radius
                * lerp(lerp(0.62, 0.45, arrival(stage, Space::World)), 0.8, arrival(stage, Space::Ndc));
            pen.axes(&handedness, length, fading * 2.0 - 1.0);
        }
    }

    /// The clip volume, carried back into the world by the inverse of P·V, so any matrix works.
    fn frustum(&self, pen: &mut Pen, stage: f64, from_ndc: &DMat4) {
        let (theme, presence) = (&self.frame.theme, lerp(0.25, 1.0, arrival(stage, Space::World)));
        pen.fence.take_if(|_| stage > 4.0);
        pen.ink(theme.projection, presence, 1.5)
            .outline(&times(from_ndc, &scaling(2.0, 2.0, 2.0)), Shape::Cube);
        let (eye, corner) =
            (eye(self.frame, from_ndc), |index| apply(from_ndc, cube_corner(index).extend(1.0)));
        if stage <= 3.0 {
            if !is_affine(&self.frame.view_projection()) {
                (0..4).for_each(|index| pen.ink(theme.view, 0.6 * presence, 1.0).line(eye, corner(index)));
            }
            pen.ink(theme.view, presence, 9.0).line(eye, eye);
            pen.label(self.lang.text(Text::Eye), "eye", eye);
        } else if (3.9..4.1).contains(&stage) {
            pen.label("(−1, −1, 1)", "under", corner(4));
            pen.label("(1, 1, −1)", "over", corner(3));
        }
    }

    /// Pixel coordinates run from the top left, with y down.
    fn screen_axes(&self, pen: &mut Pen, second: &DMat4, ndc_to_stage: &DMat4) {
        (pen.to_clip, pen.fence) = (times(second, ndc_to_stage), None);
        let size = self.frame.size;
        let corner = times(&translation(dvec3(-1.0, 1.0, -1.0)), &scaling(size.y / size.x, -1.0, 0.0));
        pen.axes(&corner, 0.55, 1.0);
        pen.label("(0, 0)", "over", corner.w_axis);
        pen.label(
            &fill("({0}, {1})", &[&short(size.x), &short(size.y)]),
            "under",
            dvec4(1.0, -1.0, -1.0, 1.0),
        );
    }
}

/// The camera's picture on its near plane. It is faint while the plane would hide the scene behind it.
fn near_picture(frame: &Frame, stage: f64, ndc_to_clip: &DMat4) -> Draw {
    let small = if is_affine(&frame.projection) { 0.4 } else { 0.88 };
    let opacity = lerp(small, 0.4, arrival(stage, Space::Ndc)) * arrival(stage, Space::World);
    let to_ndc =
        times(&translation(dvec3(-1.0, 1.0, -1.0)), &scaling(2.0 / TILE_SIZE, -2.0 / TILE_SIZE, 1.0));
    let mut draw =
        Draw { texture: Some(Texture::Camera), blend: true, ..Draw::new(&shaders::PIXELS, Some(Mesh::Tile)) };
    draw.depth_test = stage < 4.5;
    draw.set("u_projection", ndc_to_clip.as_ref())
        .set("u_model", to_ndc.as_ref())
        .set("u_opacity", &[lerp(opacity, 1.0, arrival(stage, Space::Screen))]);
    draw
}
