//! How a value sits in the string that it is put into.

/// From best to worst, so that the fit through several strings is the maximum.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) enum Fit {
    Whole,
    /// `"service/main/${name}"`
    LastSegment,
    /// The string may name this thing, or something near it: `"${id}/slots/a"`, `"${name}${suffix}"`.
    Loose,
    /// `"${name}-workers"`, which is another name.
    Glued,
}

/// One side of a value in a string.
#[derive(Clone, Copy)]
enum Neighbour<'a> {
    Nothing,
    Text(&'a str),
    Value,
}

impl Fit {
    fn between(before: Neighbour<'_>, after: Neighbour<'_>) -> Self {
        let beside = |letter: Option<char>| match letter {
            Some(letter) if letter.is_alphanumeric() || "-_.".contains(letter) => Self::Glued,
            _ => Self::Loose,
        };
        let left = match before {
            Neighbour::Nothing => Self::Whole,
            Neighbour::Text(text) if text.ends_with(['/', ':']) => Self::LastSegment,
            Neighbour::Text(text) => beside(text.chars().next_back()),
            Neighbour::Value => Self::Loose,
        };
        let right = match after {
            Neighbour::Nothing => Self::Whole,
            Neighbour::Text(text) => beside(text.chars().next()),
            Neighbour::Value => Self::Loose,
        };
        left.max(right)
    }

    /// The fit of each value, given the texts before, between and after them.
    pub fn among(texts: &[&str]) -> Vec<Self> {
        let neighbour = |position: usize| match texts[position] {
            "" if position == 0 || position + 1 == texts.len() => Neighbour::Nothing,
            "" => Neighbour::Value,
            text => Neighbour::Text(text),
        };
        (1..texts.len()).map(|position| Self::between(neighbour(position - 1), neighbour(position))).collect()
    }
}
