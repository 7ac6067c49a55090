use super::STAGE;
use super::office::{Office, Robot};
use crate::planner::grid::Grid;
use crate::planning::document::Document;
use crate::planning::layouts::Layout;
use crate::planning::tests::plan;
use crate::random::Seed;
use crate::scene::Point;
use strum::IntoEnumIterator;

#[test]
fn the_robot_never_enters_a_wall_or_a_desk_and_reaches_any_click() {
    let mut robot = Robot::in_the_lobby();
    let mut rng = Seed(1).stream("test");
    let mut office = Office::default();
    let studio = Document::studio();
    office.furnish(&Grid::new(&studio.plan, &studio.chart, STAGE));
    for _ in 0..150 {
        let (way, goal) = (
            Point::new(rng.range(-1..=1), rng.range(-1..=1)),
            Point::new(rng.range(0..=799), rng.range(64..=599)),
        );
        (0..rng.range(1..=90)).for_each(|_| robot.push(&office, way));
        assert!(office.is_clear(robot.0.at()));
        robot.walk_to(&office, goal);
        while robot.0.is_walking() {
            robot.tick();
            assert!(
                crate::geometry::Rect::around(robot.0.at(), 9, 9)
                    .points()
                    .any(|at| office.is_clear(at))
            );
        }
        let nearer = robot.0.at().distance(goal) - 12;
        let mut around = crate::geometry::Rect::around(goal, 2 * nearer, 2 * nearer).points();
        assert!(
            !around.any(|at| at.distance(goal) < nearer && office.is_clear(at)),
            "{goal:?}"
        );
    }
}

#[test]
fn every_layout_has_a_desk_for_everyone_and_the_robot_walks_its_aisles() {
    for layout in Layout::iter() {
        for people in [0, 9, 30, 31, 100, 300, 2000] {
            let desks = layout.floor(people).unwrap().cells.len();
            assert!(
                (people..=people * 3 / 2 + 12).contains(&desks),
                "{layout:?} has {desks} for {people}"
            );
        }
        assert!(layout.floor(100_000).is_err());
    }
    let document = plan("Al\nBo", Some(&format!("floor = {:?}", ["xx.xx.xx"; 5]))).unwrap();
    let mut office = Office::default();
    office.furnish(&Grid::new(&document.plan, &document.chart, STAGE));
    let mut robot = Robot::in_the_lobby();
    let in_an_aisle = Point::new(296, 160);
    robot.walk_to(&office, in_an_aisle);
    (0..600).for_each(|_| robot.tick());
    assert!(robot.0.at().distance(in_an_aisle) < 12 && !office.is_clear(Point::new(200, 160)));
}
