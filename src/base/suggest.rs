//! The hint after a misspelt name.

/// "did you mean `x`?", or the choices themselves when none is close and they are few.
pub(crate) fn hint<'a>(wrong: &str, choices: impl IntoIterator<Item = &'a str>) -> String {
    let choices: Vec<&str> = choices.into_iter().collect();
    let closeness = |choice: &str| strsim::normalized_damerau_levenshtein(wrong, choice);
    match choices.iter().max_by(|a, b| closeness(a).total_cmp(&closeness(b))) {
        Some(nearest) if closeness(nearest) >= 0.5 || choices.len() > 40 => format!("did you mean `{nearest}`?"),
        Some(_) => format!("expected one of: {}", choices.join(", ")),
        None => "nothing is expected here".to_owned(),
    }
}
