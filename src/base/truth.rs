//! Three-valued logic: what a module's text leaves open is unknown, not false.

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Truth {
    No,
    Unknown,
    Yes,
}

impl Truth {
    /// Stops at the first `No`.
    pub fn all(answers: impl IntoIterator<Item = Truth>) -> Truth {
        let mut result = Truth::Yes;
        for answer in answers {
            result = result.min(answer);
            if result == Truth::No {
                break;
            }
        }
        result
    }

    /// Stops at the first `Yes`.
    pub fn any(answers: impl IntoIterator<Item = Truth>) -> Truth {
        !Truth::all(answers.into_iter().map(|answer| !answer))
    }

    /// The answer that every alternative gives, or unknown.
    pub fn unanimous(answers: impl IntoIterator<Item = Truth>) -> Truth {
        let agree = |a, b| if a == b { a } else { Truth::Unknown };
        answers.into_iter().reduce(agree).unwrap_or(Truth::Unknown)
    }
}

impl From<bool> for Truth {
    fn from(value: bool) -> Self {
        if value { Truth::Yes } else { Truth::No }
    }
}

impl std::ops::Not for Truth {
    type Output = Truth;

    fn not(self) -> Truth {
        match self {
            Truth::No => Truth::Yes,
            Truth::Unknown => Truth::Unknown,
            Truth::Yes => Truth::No,
        }
    }
}
