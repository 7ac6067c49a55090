//! The tables of a web page, or the sheets of Excel's XML. Many systems save both under the name .xls.

use super::RosterError;
use super::table::{Merge, Sheet};
use html5gum::{DefaultEmitter, StartTag, Token, Tokenizer};

/// A spreadsheet's own limit, which keeps a false span from filling the memory.
const WIDEST: usize = 16_384;

pub fn is_markup(text: &str) -> bool {
    let has_tag = |tag: &[u8]| {
        text.as_bytes()
            .windows(tag.len())
            .any(|part| part.eq_ignore_ascii_case(tag))
    };
    text.trim_start().starts_with('<')
        && (has_tag(b"<table") || has_tag(b"<html") || has_tag(b"<?xml"))
}

fn attribute(tag: &StartTag<()>, name: &str) -> Option<String> {
    let mut keys = [name.to_owned(), format!("ss:{name}")].into_iter();
    let value = keys.find_map(|key| tag.attributes.get(key.as_bytes()))?;
    Some(String::from_utf8_lossy(&value.value).into_owned())
}

/// The tables of a page follow one another on one sheet, with an empty line between them.
pub fn read(text: &str) -> Result<Vec<Sheet>, RosterError> {
    let mut emitter = DefaultEmitter::default();
    emitter.naively_switch_states(true);
    let (mut sheets, mut sheet) = (Vec::new(), Sheet::default());
    let (mut cells, mut row, mut next) = (Vec::<String>::new(), 0, 0);
    // The last row that a cell from above covers, in each column.
    let mut covered = vec![0; 2 * WIDEST + 1];
    let mut is_in_cell = false;
    for Ok(token) in Tokenizer::new_with_emitter(text, emitter) {
        let tag = match token {
            Token::StartTag(tag) => tag,
            Token::String(text) if is_in_cell => {
                if let Some(cell) = cells.last_mut() {
                    cell.push_str(&String::from_utf8_lossy(&text));
                }
                continue;
            }
            Token::EndTag(tag) => {
                is_in_cell &= !matches!(&tag.name[..], b"td" | b"th" | b"cell" | b"tr" | b"table");
                continue;
            }
            _ => continue,
        };
        let figure = |name: &str| {
            attribute(&tag, name)?
                .parse::<usize>()
                .ok()
                .map(|figure| figure.min(1 << 20))
        };
        let style = attribute(&tag, "style")
            .unwrap_or_default()
            .replace(' ', "");
        let is_hidden = style.contains("display:none")
            || attribute(&tag, "hidden").is_some_and(|value| value != "0");
        match tag.name.strip_prefix(b"ss:").unwrap_or(&tag.name) {
            name @ (b"tr" | b"row" | b"table" | b"worksheet") => {
                sheet.push(row, &std::mem::take(&mut cells), Vec::new())?;
                (next, is_in_cell) = (0, false);
                if name == b"worksheet" {
                    let cells = sheet.cells;
                    sheets.push(std::mem::take(&mut sheet));
                    (sheet.name, sheet.cells, row) =
                        (attribute(&tag, "name").unwrap_or_default(), cells, 0);
                    sheet.count(WIDEST)?;
                    covered.fill(0);
                } else if name != b"table" || row > 0 {
                    row = figure("index").unwrap_or(0).max(row + 1);
                    sheet.hidden_lines.extend(is_hidden.then_some(row));
                }
            }
            b"column" | b"col" => {
                let first = figure("index")
                    .map_or(next, |index| index.saturating_sub(1))
                    .min(WIDEST);
                next = first
                    + (figure("span").unwrap_or(0) + usize::from(&tag.name[..] != b"col"))
                        .clamp(1, WIDEST);
                sheet.count(next - first)?;
                sheet
                    .hidden_columns
                    .extend((first..next).filter(|_| is_hidden));
            }
            b"td" | b"th" | b"cell" => {
                let mut column = figure("index")
                    .map_or(next, |index| index.saturating_sub(1))
                    .max(next)
                    .min(WIDEST);
                column += covered[column..WIDEST]
                    .iter()
                    .take_while(|&&last| last >= row.max(1))
                    .count();
                let reach = |span, merge| {
                    figure(span).map_or(figure(merge).unwrap_or(0), |span| span.saturating_sub(1))
                };
                let (right, bottom) = (
                    column + reach("colspan", "mergeacross").min(WIDEST),
                    row + reach("rowspan", "mergedown"),
                );
                sheet.count(right - next.min(right))?;
                covered[column..=right].fill(bottom);
                sheet
                    .merges
                    .extend((right > column || bottom > row).then_some(Merge {
                        lines: row..=bottom,
                        columns: column..=right,
                    }));
                sheet.hidden_columns.extend(is_hidden.then_some(column));
                cells.resize(column + 1, String::new());
                (next, is_in_cell) = (right + 1, !tag.self_closing);
            }
            // What follows is not the cell's own text.
            b"comment" | b"script" | b"style" => is_in_cell = false,
            b"br" | b"p" | b"div" | b"li" => {
                if let Some(cell) = cells.last_mut() {
                    cell.push(' ');
                }
            }
            _ => {}
        }
    }
    sheet.push(row, &cells, Vec::new())?;
    sheets.push(sheet);
    Ok(sheets)
}
