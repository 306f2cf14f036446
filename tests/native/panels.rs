use crate::support::*;
use mvp_lab::figure::{Figure, Panel, Surroundings, Verb};
use mvp_lab::panels::markup::Node;
use mvp_lab::panels::render;
use mvp_lab::text::{Lang, Text};

fn walk<'a>(nodes: &'a [Node], visit: &mut dyn FnMut(&'a Node)) {
    for node in nodes {
        visit(node);
        walk(&node.children, visit);
    }
}

fn text_of(nodes: &[Node]) -> String {
    let mut text = String::new();
    walk(nodes, &mut |node| {
        text.extend(
            node.values.iter().filter(|(name, _)| name.is_empty()).map(|(_, value)| format!("{value} ")),
        )
    });
    text
}

/// The text of each element with this tag and class.
fn cells(figure: &Figure, tag: &str, class: Option<&str>) -> Vec<String> {
    let mut found = Vec::new();
    walk(&render(figure, &[], 0.0), &mut |node| {
        if node.tag() == tag
            && class.is_none_or(|class| {
                node.values.iter().any(|(name, value)| *name == "class" && value == class)
            })
        {
            found.push(text_of(&node.children).trim().to_owned());
        }
    });
    found
}

#[test]
fn every_panel_has_something_to_say_for_every_scene_in_both_languages() {
    for (scene, panel) in
        mvp_lab::scenes::ALL.iter().flat_map(|scene| Panel::NAMES.iter().map(move |panel| (scene, panel)))
    {
        for (lang, time) in [(Lang::English, "7"), (Lang::Chinese, "0")] {
            let mut figure = good(&[("scene", scene.name), ("show", panel), ("time", time)]);
            figure.surround(Surroundings { lang, ..figure.surroundings() });
            figure.update();
            let text = text_of(&render(&figure, &[], 0.0));
            assert!(*panel == "camera" || !text.trim().is_empty(), "{panel} of {}", scene.name);
            assert!(!text.contains("NaN") && !text.contains("{0}"), "{panel} of {}: {text}", scene.name);
        }
    }
}

#[test]
fn a_matrix_reads_by_rows_on_paper_and_by_columns_in_memory() {
    let figure = good(&[("model", "translate(1, 2.0005, -3) * scale(4)"), ("show", "array")]);
    assert_eq!(
        cells(&figure, "td", None)[..8],
        ["4.000", "0.000", "0.000", "1.000", "0.000", "4.000", "0.000", "2.001"]
    );
    assert_eq!(cells(&figure, "li", None)[12..], ["1.000", "2.001", "-3.000", "1.000"]);
}

#[test]
fn only_the_cells_that_changed_are_marked_and_a_pointed_cell_lights_its_twin() {
    let mut figure = good(&[("params", "d = 1 in 0..9"), ("model", "translate(d, 0)"), ("show", "array")]);
    figure.act(Verb::Param, "d", "7");
    assert_eq!(cells(&figure, "td", Some("changed")), ["7.000"]);
    figure.point_at(Some((Verb::Cell, "12")));
    assert_eq!(
        [cells(&figure, "td", Some("lit here")), cells(&figure, "li", Some("lit here"))],
        [["7.000"], ["7.000"]]
    );
}

#[test]
fn the_trace_ends_in_a_pixel_or_names_what_clips_the_point() {
    for (track, fate) in [
        ("0.5, 0.5, -2", "pixel (350, 150) with depth value 0.750"),
        ("0, 0, -9", "far plane"),
        ("-9, 0, -2", "left plane"),
        ("0, 0, 1", "w is -1"),
    ] {
        let figure =
            good(&[("projection", "perspective(90deg, aspect, 1, 3)"), ("track", track), ("show", "trace")]);
        assert_has(&text_of(&render(&figure, &[], 0.0)), &[fate]);
    }
}

#[test]
fn the_editor_marks_a_mistake_in_place_and_markup_stays_text() {
    let figure = figure(&[("model", "scale(2) * cueb // <img src=x>"), ("show", "editor")]);
    assert_eq!(cells(&figure, "mark", None)[0], "cueb");
    assert_eq!(cells(&figure, "img", None).len(), 0);
    assert_has(&text_of(&render(&figure, &[], 0.0)), &["<img src=x>"]);
}

#[test]
fn every_string_is_translated_with_the_same_placeholders() {
    for &text in Text::ALL {
        let (english, chinese) = (Lang::English.text(text), Lang::Chinese.text(text));
        for placeholder in (0..10).map(|index| format!("{{{index}}}")) {
            assert_eq!(english.contains(&placeholder), chinese.contains(&placeholder), "{text:?}");
        }
        let has_chinese = chinese.chars().any(|character| character > '\u{3000}');
        assert!(
            has_chinese || matches!(text, Text::Plain | Text::SpaceNdc | Text::ParamsExample),
            "{text:?}"
        );
    }
}
