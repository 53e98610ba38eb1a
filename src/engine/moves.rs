//! The ways to get from one word to the next.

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
    pub(crate) const ALL: [Self; 3] = [Self::Change, Self::AddRemove, Self::Anagram];
    pub(crate) const NAMES: [&str; 3] = ["change", "add_remove", "anagram"];

    pub(crate) fn name(self) -> &'static str {
        Self::NAMES[self as usize]
    }

    pub(crate) fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|kind| kind.name() == name)
    }
}

/// A set of moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Moves([bool; 3]);

impl Moves {
    pub const ALL: Self = Self([true; 3]);
    pub const CHANGE: Self = Self([true, false, false]);
    /// The slips of a typist: a wrong, an extra or a missing letter.
    pub const TYPOS: Self = Self([true, true, false]);

    pub fn has(self, kind: Move) -> bool {
        self.0[kind as usize]
    }

    pub fn iter(self) -> impl Iterator<Item = Move> {
        Move::ALL.into_iter().filter(move |&kind| self.has(kind))
    }

    /// Whether one of these moves turns the letters `a` into `b`.
    pub fn join<T: Ord + Clone>(self, a: &[T], b: &[T]) -> bool {
        let (short, long) = if a.len() <= b.len() { (a, b) } else { (b, a) };
        let shared = short.iter().zip(long).take_while(|(x, y)| x == y).count();
        match long.len() - short.len() {
            0 if shared == short.len() => false,
            0 => {
                self.has(Move::Change) && short[shared + 1..] == long[shared + 1..]
                    || self.has(Move::Anagram) && are_anagrams(short, long)
            }
            1 => self.has(Move::AddRemove) && short[shared..] == long[shared + 1..],
            _ => false,
        }
    }
}

impl FromIterator<Move> for Moves {
    fn from_iter<I: IntoIterator<Item = Move>>(kinds: I) -> Self {
        let mut set = [false; 3];
        for kind in kinds {
            set[kind as usize] = true;
        }
        Self(set)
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
