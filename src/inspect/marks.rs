//! What the panels add to a picture: the traced point, a goal's outline, a matrix column's meaning.

use crate::frame::colours::AXES;
use crate::frame::lines::Pen;
use crate::frame::{Frame, Pass};
use crate::math::transform::{apply, inverse, times};
use crate::math::{DMat4, DVec3, DVec4};

#[derive(Clone, Copy, Default)]
pub struct Marks {
    pub point: bool,
    /// The matrix (M, V, P or their product) and column being pointed at.
    pub column: Option<(usize, usize)>,
}

impl Marks {
    /// `pen` takes points in world space.
    pub fn draw(&self, frame: &Frame, pen: &mut Pen) {
        let Some(subject) = frame.subject else { return };
        if self.point {
            pen.label("", "point", apply(&subject.object.model, subject.point.extend(1.0)));
        }
        let Some((matrix, column)) = self.column else { return };
        // A column is where one axis, or the origin, of the matrix's input space goes.
        let eye = inverse(&frame.view);
        let input = [subject.object.model, DMat4::IDENTITY, eye, subject.object.model][matrix];
        let output = if matrix == 0 { DVec4::W } else { eye.w_axis };
        if column < 3 {
            let tip = DVec3::AXES[column] * frame.mesh_fit.x_axis.x.max(1.0);
            pen.ink(AXES[column], 1.0, 5.0).segment(&input, DVec3::ZERO, tip);
        } else {
            let theme = &frame.theme;
            let colour = [theme.model, theme.view, theme.projection, theme.ink][matrix];
            pen.ink(colour, 1.0, 4.0).line(output, input.w_axis);
            pen.ink(colour, 1.0, 11.0).line(input.w_axis, input.w_axis);
        }
    }

    /// The camera's own picture, with the marks and the goal over it.
    pub fn over_camera(&self, frame: &Frame) -> Pass {
        let mut pass = frame.camera.clone();
        let mut pen = Pen::new(&pass.to_clip, frame.size);
        self.draw(frame, &mut pen);
        if let Some((subject, goal)) = frame.subject.zip(frame.goal) {
            pen.to_clip = times(&goal, &frame.mesh_fit);
            pen.ink(ink_on(&pass, frame), 0.8, 1.5).outline(&DMat4::IDENTITY, subject.object.shape);
        }
        pen.finish(&mut pass, false);
        pass
    }
}

/// The theme's ink, or white where a scene has its own black background.
pub fn ink_on(pass: &Pass, frame: &Frame) -> DVec3 {
    if pass.background == frame.theme.paper { frame.theme.ink } else { DVec3::ONE }
}
