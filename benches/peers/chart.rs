//! Draws the chart of `docs/performance.md`.

use std::fmt::Write;

const LEFT: f64 = 150.0;
const TENFOLD: f64 = 125.0;

/// `peers` has how many times longer each takes than word-ladder.
pub fn write(peers: &[(&str, f64)]) {
    let mut rows = [&[("word-ladder", 1.0)], peers].concat();
    rows.sort_by(|a, b| a.1.total_cmp(&b.1));
    let (x_of, bottom) = (|ratio: f64| LEFT + TENFOLD * ratio.log10(), 50 + 30 * rows.len());
    let mut svg = format!(
        r##"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 680 {}" font-family="sans-serif" font-size="14" fill="#222">
<rect width="100%" height="100%" fill="#fff"/>
<text x="16" y="26" font-weight="bold">Time for one search, as a multiple of word-ladder's (log scale)</text>
"##,
        bottom + 30
    );
    for ratio in [1.0, 10.0, 100.0, 1000.0, 10_000.0] {
        let (x, y) = (x_of(ratio), bottom + 18);
        let _ = writeln!(
            svg,
            r##"<path d="M{x} 44V{bottom}" stroke="#ddd"/><text x="{x}" y="{y}" text-anchor="middle" fill="#666">{ratio}×</text>"##
        );
    }
    for ((name, ratio), y) in rows.into_iter().zip((62..).step_by(30)) {
        let (x, colour) = (x_of(ratio), if name == "word-ladder" { "#c2410c" } else { "#475569" });
        let decimals = usize::from(ratio < 10.0);
        let _ = writeln!(
            svg,
            r#"<g transform="translate(0 {y})" fill="{colour}"><text x="{}" y="5" text-anchor="end">{name}</text><path d="M{LEFT} 0H{x:.0}" stroke="{colour}" stroke-width="2"/><circle cx="{x:.0}" r="6"/><text x="{:.0}" y="5">{ratio:.decimals$}×</text></g>"#,
            LEFT - 14.0,
            x + 12.0
        );
    }
    let path = concat!(env!("CARGO_TARGET_TMPDIR"), "/peers.svg");
    std::fs::write(path, svg + "</svg>\n").unwrap();
    println!("the chart is in {path}");
}
