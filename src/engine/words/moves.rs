//! The ways to get from one word to the next.
//!
//! Code that treats the moves differently does so in a `match` with no wildcard, so that for a new
//! kind the compiler names every place that must change.

/// A way to get from one word of a ladder to the next.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Move {
    /// Change one letter.
    Change,
    /// Add or remove one letter, anywhere.
    AddRemove,
    /// Rearrange the letters.
    Anagram,
}

impl Move {
    /// Every move, in the order of the enum.
    pub(crate) fn all() -> impl Iterator<Item = Self> + Clone {
        std::iter::successors(Some(Self::Change), |kind| match kind {
            Self::Change => Some(Self::AddRemove),
            Self::AddRemove => Some(Self::Anagram),
            Self::Anagram => None,
        })
    }

    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Change => "change",
            Self::AddRemove => "add_remove",
            Self::Anagram => "anagram",
        }
    }

    pub(crate) fn named(name: &str) -> Option<Self> {
        Self::all().find(|kind| kind.name() == name)
    }

    pub(crate) fn changes_length(self) -> bool {
        match self {
            Self::Change | Self::Anagram => false,
            Self::AddRemove => true,
        }
    }
}

/// A set of moves, a bit each.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Moves(u8);

impl Default for Moves {
    fn default() -> Self {
        Self::CHANGE
    }
}

impl Moves {
    pub const CHANGE: Self = Self(1 << Move::Change as u8);

    pub fn all() -> Self {
        Move::all().collect()
    }

    #[inline]
    pub fn has(self, kind: Move) -> bool {
        self.0 >> kind as u8 & 1 == 1
    }

    pub fn iter(self) -> impl Iterator<Item = Move> {
        Move::all().filter(move |&kind| self.has(kind))
    }

    /// Whether a ladder can hold words of more than one length.
    pub fn change_length(self) -> bool {
        self.iter().any(Move::changes_length)
    }

    /// Whether one of these moves turns the letters `a` into `b`.
    pub fn join<T: Ord + Clone>(self, a: &[T], b: &[T]) -> bool {
        let (short, long) = if a.len() <= b.len() { (a, b) } else { (b, a) };
        let shared = short.iter().zip(long).take_while(|(x, y)| x == y).count();
        let is_as_long = short.len() == long.len();
        shared < long.len()
            && self.iter().any(|kind| match kind {
                Move::Change => is_as_long && short[shared + 1..] == long[shared + 1..],
                Move::AddRemove => short[shared..] == long[shared + 1..],
                Move::Anagram => is_as_long && are_anagrams(short, long),
            })
    }
}

impl FromIterator<Move> for Moves {
    fn from_iter<I: IntoIterator<Item = Move>>(kinds: I) -> Self {
        Self(kinds.into_iter().fold(0, |bits, kind| bits | 1 << kind as u8))
    }
}

pub fn are_anagrams<T: Ord + Clone>(a: &[T], b: &[T]) -> bool {
    let sorted = |letters: &[T]| {
        let mut letters = letters.to_vec();
        letters.sort_unstable();
        letters
    };
    sorted(a) == sorted(b)
}
