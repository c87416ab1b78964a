//! A skill challenge: so many successes before three failures.

pub const MOST_COMPLEXITY: i32 = 5;
pub const FAILURES: i32 = 3;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Challenge {
    pub complexity: i32,
    pub successes: i32,
    pub failures: i32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Mark {
    Success,
    Failure,
    StartOver,
    Complexity(i32),
}

impl Default for Challenge {
    fn default() -> Self {
        Self { complexity: 1, successes: 0, failures: 0 }
    }
}

impl Challenge {
    pub const fn needed(complexity: i32) -> i32 {
        2 + 2 * complexity
    }

    /// Whether the party won, once it is decided.
    pub fn verdict(self) -> Option<bool> {
        let won = self.successes >= Self::needed(self.complexity);
        (won || self.failures >= FAILURES).then_some(self.failures < FAILURES)
    }

    /// A decided challenge counts no more checks.
    pub fn after(self, mark: Mark) -> Self {
        match mark {
            Mark::Complexity(complexity) => Self { complexity, ..self },
            Mark::StartOver => Self { successes: 0, failures: 0, ..self },
            _ if self.verdict().is_some() => self,
            Mark::Success => Self { successes: self.successes + 1, ..self },
            Mark::Failure => Self { failures: self.failures + 1, ..self },
        }
    }

    pub fn text(self) -> String {
        match self.verdict() {
            Some(true) => "The party succeeds.".to_owned(),
            Some(false) => "The party fails.".to_owned(),
            None => format!(
                "Successes: {} of {}. Failures: {} of {FAILURES}.",
                self.successes,
                Self::needed(self.complexity),
                self.failures
            ),
        }
    }
}
