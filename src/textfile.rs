//! Text as editors and shells save it: with a byte-order mark, in UTF-16, with any line ends.

pub fn is_utf16(bytes: &[u8]) -> bool {
    matches!(bytes, [0xff, 0xfe, ..] | [0xfe, 0xff, ..])
}

pub fn decode(bytes: &[u8]) -> String {
    let text = if is_utf16(bytes) {
        let unit = if bytes[0] == 0xff { u16::from_le_bytes } else { u16::from_be_bytes };
        String::from_utf16_lossy(
            &bytes.as_chunks().0.iter().map(|&pair| unit(pair)).collect::<Vec<_>>(),
        )
    } else {
        String::from_utf8_lossy(bytes).into_owned()
    };
    text.trim_start_matches('\u{feff}').to_owned()
}

pub fn lines(text: &str) -> impl Iterator<Item = &str> {
    text.lines().flat_map(|line| line.trim_end_matches('\r').split('\r'))
}
