use super::Part;
use super::kinds::{cells, global, groups, lines, outside, pairs, sums};
use super::own;
use super::spec::{Flaw, Spec};
use crate::words::words;

/// Declares each kind with its word, its noun for messages, and the function that defines it.
macro_rules! kinds {
    ($($(#[$doc:meta])* $kind:ident = $word:literal, $noun:literal, $define:path;)*) => {
        words! {
            /// What a [`Constraint`](crate::Constraint) asks of its `cells`. N is the board's side.
            ConstraintKind { $($(#[$doc])* $kind = $word,)* }
        }

        impl ConstraintKind {
            pub(super) fn noun(self) -> &'static str {
                match self { $(Self::$kind => $noun,)* }
            }

            pub(super) fn define(self, spec: &mut Spec) -> Result<Vec<Part>, Flaw> {
                match self { $(Self::$kind => $define(spec),)* }
            }
        }
    };
}

kinds! {
    /// Each cell holds one of `digits`.
    Allowed = "allowed", "pencil mark", cells::allowed;
    /// Each cell is odd.
    Odd = "odd", "odd cell", cells::odd;
    /// Each cell is even.
    Even = "even", "even cell", cells::even;
    /// Each cell is below those beside it, other minimums apart.
    Minimum = "minimum", "minimum", cells::minimum;
    /// Each cell is above those beside it, other maximums apart.
    Maximum = "maximum", "maximum", cells::maximum;
    /// V in row r puts r in row V of the same column.
    RowIndexer = "row-indexer", "row indexer", cells::row_indexer;
    /// V in column c puts c in column V of the same row.
    ColumnIndexer = "column-indexer", "column indexer", cells::column_indexer;
    /// V at place i of a box puts i at its place V.
    BoxIndexer = "box-indexer", "box indexer", cells::box_indexer;
    /// The two cells differ by `value`, or by 1.
    Difference = "difference", "difference dot", pairs::difference;
    /// One of the two cells is `value` times the other, or twice.
    Ratio = "ratio", "ratio dot", pairs::ratio;
    /// The two cells sum to `value`: 10 for an X, or 5 for a V.
    Xv = "xv", "XV mark", pairs::xv;
    /// The cells equal those of `equals`, place by place.
    Clone = "clone", "clone", pairs::clone;
    /// No digit repeats, and they sum to `value` if there is one.
    Cage = "cage", "cage", groups::cage;
    /// No digit repeats.
    ExtraRegion = "extra-region", "extra region", groups::extra_region;
    /// Each of `digits` stands in the four cells as often as it is listed, or more often.
    Quadruple = "quadruple", "quadruple", groups::quadruple;
    /// The digits differ and form one run, in any order.
    Renban = "renban", "renban line", groups::renban;
    /// Any two cells differ by at least 2.
    Nabner = "nabner", "nabner line", groups::nabner;
    /// The digits rise from the first cell.
    Thermometer = "thermometer", "thermometer", lines::thermometer;
    /// The digits never fall from the first cell.
    SlowThermometer = "slow-thermometer", "slow thermometer", lines::slow_thermometer;
    /// The line reads the same both ways.
    Palindrome = "palindrome", "palindrome", lines::palindrome;
    /// Neighbours on the line differ by at least `value`, or by half of N, rounded up.
    Whispers = "whispers", "whispers line", lines::whispers;
    /// Any three cells in a row hold a low, a middle and a high digit.
    Entropic = "entropic", "entropic line", lines::entropic;
    /// Any three cells in a row leave different remainders by 3.
    Modular = "modular", "modular line", lines::modular;
    /// The inner cells lie strictly between the two ends.
    Between = "between", "between line", lines::between;
    /// The ends differ by at least half of N, rounded down, and the inner cells lie outside them.
    Lockout = "lockout", "lockout line", lines::lockout;
    /// The cells, written side by side as a decimal number, are the sum of `equals`.
    Arrow = "arrow", "arrow", sums::arrow;
    /// The two ends have the same sum as the inner cells.
    DoubleArrow = "double-arrow", "double arrow", sums::double_arrow;
    /// The digits, which may repeat, sum to `value`.
    LittleKiller = "little-killer", "little killer", sums::little_killer;
    /// The pieces that the boxes or regions cut the line into have one sum.
    RegionSum = "region-sum", "region sum line", sums::region_sum;
    /// Pairs equally far from the middle have one sum, which a middle cell equals.
    Zipper = "zipper", "zipper line", sums::zipper;
    /// In a whole row or column, the digits between 1 and N sum to `value`.
    Sandwich = "sandwich", "sandwich", outside::sandwich;
    /// In a whole row or column that starts with X, the first X digits sum to `value`.
    XSum = "x-sum", "X-sum", outside::x_sum;
    /// In a whole row or column, `value` digits are higher than all before them.
    Skyscraper = "skyscraper", "skyscraper clue", outside::skyscraper;
    /// No digit repeats from the bottom left to the top right.
    RisingDiagonal = "rising-diagonal", "rising diagonal", global::rising_diagonal;
    /// No digit repeats from the top left to the bottom right.
    FallingDiagonal = "falling-diagonal", "falling diagonal", global::falling_diagonal;
    /// Cells a knight's move apart differ.
    AntiKnight = "anti-knight", "anti-knight rule", global::anti_knight;
    /// Cells a king's move apart differ.
    AntiKing = "anti-king", "anti-king rule", global::anti_king;
    /// Cells at the same place in their boxes or regions differ.
    Disjoint = "disjoint", "disjoint rule", global::disjoint;
    /// Cells side by side with no dot between them do not differ by 1.
    NonConsecutive = "non-consecutive", "non-consecutive rule", global::non_consecutive;
    /// Cells side by side with no dot between them are in no ratio that a dot has, or not in 1:2.
    NegativeRatio = "negative-ratio", "negative ratio rule", global::negative_ratio;
    /// Cells side by side with no X or V between them sum to neither 10 nor 5.
    NegativeXv = "negative-xv", "negative XV rule", global::negative_xv;
    /// A [`Mechanism::Table`](crate::Mechanism::Table).
    Table = "table", "table", own::define;
    /// A [`Mechanism::Pattern`](crate::Mechanism::Pattern).
    Pattern = "pattern", "pattern", own::define;
    /// A [`Mechanism::Machine`](crate::Mechanism::Machine).
    Machine = "machine", "machine", own::define;
    /// A [`Mechanism::Sum`](crate::Mechanism::Sum).
    Sum = "sum", "sum", own::define;
    /// A [`Mechanism::Count`](crate::Mechanism::Count).
    Count = "count", "count", own::define;
    /// A [`Mechanism::Different`](crate::Mechanism::Different).
    Different = "different", "count", own::define;
    /// A [`Mechanism::Any`](crate::Mechanism::Any).
    Any = "any", "choice", own::define;
    /// A [`Mechanism::All`](crate::Mechanism::All).
    All = "all", "group", own::define;
}

impl ConstraintKind {
    /// Whether it is the kind of a [`Mechanism`](crate::Mechanism), and so names no variant.
    pub fn is_mechanism(self) -> bool {
        self >= Self::Table
    }

    /// Whether it asks where on the board its cells lie.
    pub(super) fn needs_places(self) -> bool {
        use ConstraintKind::*;
        matches!(
            self,
            Minimum
                | Maximum
                | RowIndexer
                | ColumnIndexer
                | BoxIndexer
                | RegionSum
                | Sandwich
                | XSum
                | Skyscraper
        )
    }

    /// Whether other constraints exempt cells from it.
    pub(super) fn heeds_other_marks(self) -> bool {
        use ConstraintKind::*;
        matches!(self, Minimum | Maximum | NonConsecutive | NegativeRatio | NegativeXv)
    }
}
