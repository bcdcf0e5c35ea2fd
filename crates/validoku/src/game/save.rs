//! The saved form of a game. Users keep these, so a change needs a new version and a migration.

use serde::de::Error as _;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::Game;
use crate::{Boxes, Cell, Grid, Puzzle, Rules, Variant};

const VERSION: u32 = 1;

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct SavedGame {
    #[serde(deserialize_with = "known_version")]
    version: u32,
    givens: String,
    /// `RxC`, `none`, or `jigsaw` with `regions`.
    boxes: String,
    regions: Vec<u8>,
    diagonal: bool,
    windoku: bool,
    /// In decimal, since JavaScript would round a number this large.
    budget: String,
    /// The row, the column and the digit written, all from 1; the digit 0 erases.
    moves: Vec<[u8; 3]>,
    /// How many of the moves stand. The rest can be redone.
    played: u64,
    checksum: u32,
}

fn known_version<'de, D: Deserializer<'de>>(deserializer: D) -> Result<u32, D::Error> {
    match u32::deserialize(deserializer)? {
        VERSION => Ok(VERSION),
        other => Err(D::Error::custom(format!(
            "the game was saved in format version {other}, and this release reads version {VERSION}"
        ))),
    }
}

impl SavedGame {
    fn of(game: &Game) -> Self {
        let variant = game.puzzle.rules().variant();
        let place = |line: usize| line as u8 + 1;
        let mut saved = Self {
            version: VERSION,
            givens: game.puzzle.grid().to_string(),
            boxes: variant.boxes.to_string(),
            regions: if let Boxes::Regions(regions) = &variant.boxes {
                regions.clone()
            } else {
                Vec::new()
            },
            diagonal: variant.diagonal,
            windoku: variant.windoku,
            budget: game.puzzle.budget().to_string(),
            moves: game
                .moves
                .iter()
                .map(|one| [place(one.cell.row), place(one.cell.column), one.to])
                .collect(),
            played: game.played as u64,
            checksum: 0,
        };
        saved.checksum = saved.digest();
        saved
    }

    /// 32-bit FNV-1a. A changed digit would otherwise open as another game.
    fn digest(&self) -> u32 {
        let fields: [&[u8]; 7] = [
            self.givens.as_bytes(),
            self.boxes.as_bytes(),
            &self.regions,
            &[self.diagonal.into(), self.windoku.into()],
            self.budget.as_bytes(),
            self.moves.as_flattened(),
            &self.played.to_le_bytes(),
        ];
        let bytes = fields.into_iter().flatten();
        bytes.fold(0x811c_9dc5, |hash, &byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193))
    }

    fn replay(self) -> Result<Game, Box<dyn std::error::Error>> {
        if self.checksum != self.digest() {
            return Err("its checksum does not match".into());
        }
        let givens: Grid = self.givens.parse()?;
        let boxes = if self.regions.is_empty() {
            self.boxes.parse()?
        } else {
            Boxes::Regions(self.regions)
        };
        let variant = Variant { boxes, diagonal: self.diagonal, windoku: self.windoku };
        let rules = Rules::new(givens.side(), &variant)?;
        let mut game = Game::new(Puzzle::new(givens, rules)?.with_budget(self.budget.parse()?));
        for &[row, column, digit] in &self.moves {
            let line = |place: u8| usize::from(place.wrapping_sub(1));
            game.set(Cell::new(line(row), line(column)), digit)?;
        }
        if game.played != self.moves.len() || self.played > game.played as u64 {
            return Err("its moves do not add up".into());
        }
        while game.played as u64 > self.played {
            game.undo();
        }
        Ok(game)
    }
}

impl Serialize for Game {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        SavedGame::of(self).serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Game {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let saved = SavedGame::deserialize(deserializer)?;
        saved
            .replay()
            .map_err(|fault| D::Error::custom(format!("the saved game is damaged: {fault}")))
    }
}
