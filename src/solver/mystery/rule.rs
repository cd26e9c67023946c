//! What a player may do to a number.

use std::fmt;
use std::str::FromStr;

use crate::solver::primes::is_prime;

/// A kind of amount or divisor. 1 is a square and a power of 2.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, strum::Display, strum::EnumString)]
#[strum(serialize_all = "lowercase")]
pub enum Kind {
    Any,
    Odd,
    Even,
    Prime,
    Square,
    #[strum(serialize = "power-of-2")]
    PowerOfTwo,
}

impl Kind {
    pub const ALL: [Self; 6] =
        [Self::Any, Self::Odd, Self::Even, Self::Prime, Self::Square, Self::PowerOfTwo];

    pub fn includes(self, n: u64) -> bool {
        match self {
            Self::Any => true,
            Self::Odd => n % 2 == 1,
            Self::Even => n.is_multiple_of(2),
            Self::Prime => is_prime(n),
            Self::Square => n.isqrt().pow(2) == n,
            Self::PowerOfTwo => n.is_power_of_two(),
        }
    }
}

/// One way to move. The variants stand in the order in which a rule is written.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Clause {
    /// Subtract any positive amount of a kind.
    Take(Kind),
    /// Subtract a divisor of a kind that is smaller than the number.
    TakeDivisor(Kind),
    /// Subtract one of these positive amounts.
    Amounts(Vec<u64>),
    /// Divide by a divisor of a kind above 1, the number itself included.
    Divide(Kind),
    /// Divide by any divisor but 1 and the number itself.
    DivideProper,
}

impl Clause {
    pub fn uses_divisors(&self) -> bool {
        !matches!(self, Self::Take(_) | Self::Amounts(_))
    }
}

/// Clauses in one order, with all the fixed amounts together, so that equal rules compare equal.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Rule {
    clauses: Vec<Clause>,
    /// Whoever cannot move wins.
    pub misere: bool,
}

impl Rule {
    pub fn new(given: impl IntoIterator<Item = Clause>, misere: bool) -> Self {
        let (mut clauses, mut amounts) = (Vec::new(), Vec::new());
        for clause in given {
            match clause {
                Clause::Amounts(more) => amounts.extend(more),
                other => clauses.push(other),
            }
        }
        if !amounts.is_empty() {
            amounts.sort_unstable();
            amounts.dedup();
            clauses.push(Clause::Amounts(amounts));
        }
        clauses.sort();
        clauses.dedup();
        Self { clauses, misere }
    }

    pub fn clauses(&self) -> &[Clause] {
        &self.clauses
    }

    /// The least number that a move may leave.
    pub fn floor(&self) -> u64 {
        self.clauses.iter().any(Clause::uses_divisors).into()
    }

    /// The amounts in rising order, if taking one of them is the only way to move.
    pub fn fixed_amounts(&self) -> Option<&[u64]> {
        match &self.clauses[..] {
            [Clause::Amounts(amounts)] => Some(amounts),
            _ => None,
        }
    }

    /// The same game counted in the largest unit that its amounts allow, and that unit:
    /// `take 4 6` is `take 2 3` in twos.
    pub fn in_lowest_terms(&self) -> (Self, u64) {
        let Some(amounts) = self.fixed_amounts() else { return (self.clone(), 1) };
        let unit = amounts.iter().copied().fold(0, gcd);
        let reduced = Clause::Amounts(amounts.iter().map(|amount| amount / unit).collect());
        (Self::new([reduced], self.misere), unit)
    }
}

fn gcd(a: u64, b: u64) -> u64 {
    if b == 0 { a } else { gcd(b, a % b) }
}

impl fmt::Display for Clause {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Take(kind) => write!(f, "take {kind}"),
            Self::TakeDivisor(kind) => write!(f, "take {kind} divisor"),
            Self::Amounts(amounts) => {
                f.write_str("take")?;
                amounts.iter().try_for_each(|amount| write!(f, " {amount}"))
            }
            Self::Divide(kind) => write!(f, "divide {kind}"),
            Self::DivideProper => f.write_str("divide proper"),
        }
    }
}

/// The input form, such as `take 1, divide odd, misere`.
impl fmt::Display for Rule {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut parts: Vec<String> = self.clauses.iter().map(Clause::to_string).collect();
        parts.extend(self.misere.then(|| "misere".to_owned()));
        f.write_str(&parts.join(", "))
    }
}

/// Text that is not a rule as [`Rule`] displays one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NoRule;

impl FromStr for Clause {
    type Err = NoRule;

    fn from_str(text: &str) -> Result<Self, NoRule> {
        let kind = |word: &str| word.parse().map_err(|_| NoRule);
        let amount = |word: &&str| word.parse().ok().filter(|&amount| amount > 0).ok_or(NoRule);
        match text.split(' ').collect::<Vec<_>>()[..] {
            ["divide", "proper"] => Ok(Self::DivideProper),
            ["divide", word] => kind(word).map(Self::Divide),
            ["take", word, "divisor"] => kind(word).map(Self::TakeDivisor),
            ["take", word] if kind(word).is_ok() => kind(word).map(Self::Take),
            ["take", ref amounts @ ..] if !amounts.is_empty() => {
                amounts.iter().map(amount).collect::<Result<_, _>>().map(Self::Amounts)
            }
            _ => Err(NoRule),
        }
    }
}

/// Reads only the form in which a rule displays.
impl FromStr for Rule {
    type Err = NoRule;

    fn from_str(text: &str) -> Result<Self, NoRule> {
        let moves = text.strip_suffix(", misere");
        let clauses = moves.unwrap_or(text).split(", ").map(str::parse);
        Ok(Self::new(clauses.collect::<Result<Vec<_>, _>>()?, moves.is_some()))
    }
}
