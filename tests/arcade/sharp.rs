//! Pictures at other scales.

use crate::menus::games;
use crate::player::Player;
use crate::program::{Folder, glyphcade};
use glyphcade::{Image, Renderer};

/// The mean colour of each 20-pixel square of the frame.
fn glance(image: &Image) -> Vec<u32> {
    let mut sums = vec![[0; 2]; 40 * 30 * 4];
    for (index, &value) in (0..).zip(image.rgba()) {
        let (x, y) = (index / 4 % image.width(), index / 4 / image.width());
        let square = y * 30 / image.height() * 40 + x * 40 / image.width();
        let sum = &mut sums[(square * 4 + index % 4) as usize];
        *sum = [sum[0] + u32::from(value), sum[1] + 1];
    }
    sums.iter().map(|[total, count]| total / count).collect()
}

#[test]
fn every_game_is_the_same_picture_at_an_odd_scale_and_leaves_no_pixel_of_the_last_frame() {
    let mut used = Renderer::new();
    for game in games() {
        let mut player = Player::new(&game, 3, 1);
        for steps in ["", "click start; wait 800"] {
            let scene = player.run(steps).session.scene();
            let sharp = Renderer::new().paint_scaled(&scene, 1.35).clone();
            assert_eq!((sharp.width(), sharp.height()), (1080, 810));
            assert!(
                *used.paint_scaled(&scene, 1.35) == sharp,
                "{game} has a seam"
            );
            let differences = glance(&sharp)
                .into_iter()
                .zip(glance(player.session.frame()))
                .map(|(a, b)| a.abs_diff(b));
            assert!(differences.max() < Some(16), "{game}");
        }
    }
}

#[test]
fn shots_and_charts_are_painted_at_the_scale_and_clicks_mean_the_same() {
    let folder = Folder::new();
    let [shot, chart] = ["shot.png", "chart.png"].map(|name| folder.join(name));
    let shoot = format!("shot {shot}");
    let run = |scale| {
        glyphcade(&[
            "headless",
            "codes",
            "--seed",
            "1",
            "--scale",
            scale,
            "-e",
            "click 400 20",
            "-e",
            &shoot,
            "-e",
            "dump",
        ])
    };
    assert_eq!(run("1").out, run("2.5").out);
    assert_eq!(image::image_dimensions(&shot).unwrap(), (2000, 1500));
    for scale in ["0.5", "4.01", "NaN", "big"] {
        run(scale).refused("from 1 to 4");
    }

    let size_at = |scale| {
        assert_eq!(
            glyphcade(&["seat", "--png", &chart, "--scale", scale]).code,
            0
        );
        image::image_dimensions(&chart).unwrap()
    };
    let (width, height) = size_at("1");
    assert_eq!(size_at("2"), (2 * width, 2 * height));
    let roster = folder.file("many.csv", crate::seating::large_roster(2000));
    glyphcade(&["seat", &roster, "--png", &chart, "--scale", "4"])
        .refused("limit of 64 megapixels");
}

#[test]
fn the_pause_menu_offers_sharp_only_in_a_large_window_and_the_frame_stays_800_wide() {
    let mut player = Player::new("codes", 1, 1);
    assert!(!player.run("click start; key Escape").screen().says("Sharp"));
    player
        .run("window large; click picture-sharp; move -1 -1")
        .looks_like("pause-large");
    let screen = player.run("click settings").screen();
    assert_eq!(
        screen.target("picture-sharp").unwrap().state.as_deref(),
        Some("chosen")
    );
    assert_eq!(player.session.frame().width(), 800);
}
