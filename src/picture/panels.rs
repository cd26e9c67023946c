//! The layout of each kind of panel. Each function draws from `top` and returns where it ended.

use std::ops::Range;

use super::canvas::{
    Area, Canvas, FRAME, FRAME_FILL, INK, INNER, MARGIN, MARKED, PLAIN, SOFT_INK, WIDTH,
};
use crate::puzzle::figure::{Cell, Figure, Panel, Rung, Tone};

const CELLS_IN_A_LINE: usize = 8;

pub fn svg(figure: &Figure) -> String {
    let mut canvas = Canvas::default();
    canvas.text(&figure.title, (WIDTH / 2.0, 42.0), 34.0, INNER, INK);
    let mut top = 72.0;
    for note in &figure.notes {
        canvas.text(note, (WIDTH / 2.0, top + 12.0), 24.0, INNER, SOFT_INK);
        top += 32.0;
    }
    top += 14.0;
    let bottom = match &figure.panel {
        Panel::Line { cells, frame } => number_line(&mut canvas, top, cells, frame),
        Panel::Grid { widths, rows } => grid(&mut canvas, top, widths, rows),
        Panel::Ladder { rungs } => ladder(&mut canvas, top, rungs),
        Panel::Chart { values } => chart(&mut canvas, top, values),
    };
    canvas.finish(bottom + MARGIN)
}

fn number_line(canvas: &mut Canvas, top: f64, cells: &[Cell], frame: &Range<usize>) -> f64 {
    let (width, height, pitch) = (INNER / CELLS_IN_A_LINE as f64, 88.0, 98.0);
    let left = (WIDTH - width * cells.len().min(CELLS_IN_A_LINE) as f64) / 2.0;
    let place = |index: usize| {
        let (row, column) = (index / CELLS_IN_A_LINE, index % CELLS_IN_A_LINE);
        Area { x: left + width * column as f64, y: top + pitch * row as f64, width, height }
    };
    let rows = cells.len().div_ceil(CELLS_IN_A_LINE);
    for row_start in (0..rows).map(|row| row * CELLS_IN_A_LINE) {
        let framed = frame.start.max(row_start)..frame.end.min(row_start + CELLS_IN_A_LINE);
        if !framed.is_empty() {
            let area = Area { width: width * framed.len() as f64, ..place(framed.start) };
            canvas.rectangle(area, 8.0, FRAME_FILL, FRAME);
        }
    }
    for (index, cell) in cells.iter().enumerate() {
        let area = place(index).inset(5.0);
        let ink = canvas.tile(area, if frame.contains(&index) { Tone::Label } else { cell.tone });
        let (x, y) = area.centre();
        canvas.text(&cell.text, (x, y - 14.0), 28.0, area.width - 10.0, ink);
        canvas.text(&cell.note, (x, y + 18.0), 21.0, area.width - 4.0, ink);
    }
    top + pitch * rows as f64 - (pitch - height)
}

fn grid(canvas: &mut Canvas, top: f64, widths: &[u32], rows: &[Vec<Cell>]) -> f64 {
    let shares = f64::from(widths.iter().sum::<u32>());
    let unit = (INNER / shares).min(190.0);
    let height = if rows.len() > 13 { 34.0 } else { 48.0 };
    for (index, row) in rows.iter().enumerate() {
        let mut x = (WIDTH - unit * shares) / 2.0;
        for (cell, &share) in row.iter().zip(widths) {
            let area =
                Area { x, y: top + height * index as f64, width: unit * f64::from(share), height };
            let ink = canvas.tile(area.inset(2.0), cell.tone);
            // A heading over a narrow column may spread: its neighbours are blank.
            let room = if cell.tone == Tone::Label { area.width.max(76.0) } else { area.width };
            canvas.text(&cell.text, area.centre(), height.min(42.0) * 0.64, room - 10.0, ink);
            x += area.width;
        }
    }
    top + height * rows.len() as f64
}

fn ladder(canvas: &mut Canvas, top: f64, rungs: &[Rung]) -> f64 {
    let (width, height, pitch) = (INNER / 2.0 - 24.0, 50.0, 70.0);
    let column = |winning: bool| if winning { MARGIN } else { WIDTH - MARGIN - width };
    for (winning, heading) in [(true, "✓ the mover wins"), (false, "✗ the mover loses")] {
        canvas.text(heading, (column(winning) + width / 2.0, top + 14.0), 26.0, width, INK);
    }
    for (index, rung) in rungs.iter().enumerate() {
        let area =
            Area { x: column(rung.winning), y: top + 44.0 + pitch * index as f64, width, height };
        let ink = canvas.tile(area, if rung.winning { Tone::Marked } else { Tone::Plain });
        canvas.text(&rung.position, area.centre(), 30.0, width - 24.0, ink);
        let (across, y) = (column(!rung.winning) + width / 2.0, area.centre().1);
        if index + 1 == rungs.len() {
            canvas.text(&rung.then, (across, y), 24.0, width, SOFT_INK);
            continue;
        }
        let edge = if rung.winning { area.x + width } else { area.x };
        let (bend, tip) = (y + 8.0, y + pitch - height / 2.0 - 3.0);
        canvas.line(&[(edge, bend), (across, bend), (across, tip)], FRAME, 3.0);
        canvas.line(
            &[(across - 8.0, tip - 10.0), (across, tip), (across + 8.0, tip - 10.0)],
            FRAME,
            3.0,
        );
        canvas.text(&rung.then, ((edge + across) / 2.0, bend - 18.0), 24.0, 200.0, INK);
    }
    top + 44.0 + pitch * rungs.len() as f64 - (pitch - height)
}

fn chart(canvas: &mut Canvas, top: f64, values: &[f64]) -> f64 {
    let plot =
        Area { x: 110.0, y: top + 10.0, width: WIDTH - 110.0 - MARGIN - 10.0, height: 260.0 };
    let low = (values.iter().copied().fold(f64::MAX, f64::min) / 100.0).floor() * 100.0;
    let high = (values.iter().copied().fold(low, f64::max) / 100.0).floor() * 100.0 + 100.0;
    let y = |value: f64| plot.y + plot.height * (high - value) / (high - low);
    for mark in [low, (low + high) / 2.0, high] {
        canvas.line(&[(plot.x, y(mark)), (plot.x + plot.width, y(mark))], PLAIN, 2.0);
        canvas.text(&format!("{mark:.0}"), (62.0, y(mark)), 24.0, 80.0, SOFT_INK);
    }
    let step = plot.width / (values.len().max(2) - 1) as f64;
    let points: Vec<_> =
        values.iter().enumerate().map(|(i, &v)| (plot.x + step * i as f64, y(v))).collect();
    canvas.line(&points, MARKED, 4.0);
    if let Some(&(x, y)) = points.last() {
        canvas.tile(Area { x: x - 8.0, y: y - 8.0, width: 16.0, height: 16.0 }, Tone::Marked);
    }
    plot.y + plot.height + 6.0
}
