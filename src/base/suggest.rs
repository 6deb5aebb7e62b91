//! The hint after a misspelt name.

/// More typing slips than this make another name.
const MAX_SLIPS: usize = 3;

/// The choice that `wrong` is a slip of, or the only one that it is a large part of.
pub(crate) fn close_match<'a>(wrong: &str, choices: &[&'a str]) -> Option<&'a str> {
    let plain = |name: &str| name.to_lowercase().replace('_', "-");
    let wrong = plain(wrong);

    let distances = choices.iter().map(|choice| (strsim::damerau_levenshtein(&wrong, &plain(choice)), *choice));
    let (slips, nearest) = distances.min()?;
    if slips <= (wrong.chars().count() / 3).min(MAX_SLIPS) {
        return Some(nearest);
    }

    let mut longer = choices.iter().filter(|choice| plain(choice).contains(&wrong));
    let first = longer.next()?;
    (longer.next().is_none() && wrong.len() * 2 >= first.len()).then_some(first)
}

/// "did you mean `x`?", or the choices themselves when none is close.
pub(crate) fn hint<'a>(wrong: &str, choices: impl IntoIterator<Item = &'a str>) -> String {
    let choices: Vec<&str> = choices.into_iter().collect();
    match close_match(wrong, &choices) {
        Some(meant) => format!("did you mean `{meant}`?"),
        None if choices.is_empty() => "nothing is expected here".to_owned(),
        None => format!("expected one of: {}", choices.join(", ")),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_close_name_is_suggested() {
        let choices = ["docker-container-image", "aws-instance-latest-ami", "aws-instance-user-data", "safe", "select"];
        for (wrong, meant) in [
            ("docker-container-imgae", Some("docker-container-image")),
            ("DOCKER_CONTAINER_IMAGE", Some("docker-container-image")),
            ("container-image", Some("docker-container-image")),
            ("slect", Some("select")),
            ("docker-container-ports", None),
            ("aws-instance", None),
            ("no-such-rule", None),
            ("name", None),
            ("", None),
        ] {
            assert_eq!(close_match(wrong, &choices), meant, "{wrong}");
        }
    }
}
