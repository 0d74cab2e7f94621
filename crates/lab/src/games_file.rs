//! Self-play games on disk. Numbers have their least significant byte first.
//!
//! | part | content |
//! | --- | --- |
//! | header | `KMDGAMES`, the version (2 bytes), the game's name padded with spaces (14), the seed (8), the nodes a move (8) |
//! | each game | its plies (2), its random opening plies (1), the result (1), then a move (2) and a score (2) for each ply, then a CRC-32 of all that |
//!
//! A position is stored as the move that leads on from it, so it takes four bytes. Games are only ever
//! appended, so a kill can tear only the last one, which is dropped when the file is next opened.

use std::fs::File;
use std::io::{self, BufReader, Read, Seek, SeekFrom, Write};
use std::path::Path;

use anyhow::{Context, Result, anyhow, bail, ensure};
use komadai_rules::{Color, Move, Position, Variant, VariantId};

const MAGIC: &[u8; 8] = b"KMDGAMES";
const VERSION: u16 = 1;
const HEADER_BYTES: usize = 40;

/// No stored game is longer.
pub const MAX_PLIES: usize = 512;

/// A game takes its plies' bytes and these.
const FRAME_BYTES: usize = 8;
const PLY_BYTES: usize = 4;

/// What made the games of one file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Recipe {
    /// Which game.
    pub variant: VariantId,
    /// With a game's number, the source of its randomness.
    pub seed: u64,
    /// Each move's search ends with the iteration that reaches this many nodes.
    pub nodes: u64,
}

impl Recipe {
    fn header(&self) -> Vec<u8> {
        let name = format!("{:14}", self.variant);
        [
            &MAGIC[..],
            &VERSION.to_le_bytes(),
            name.as_bytes(),
            &self.seed.to_le_bytes(),
            &self.nodes.to_le_bytes(),
        ]
        .concat()
    }

    fn from_header(header: &[u8; HEADER_BYTES]) -> Result<Recipe> {
        ensure!(header.starts_with(MAGIC), "it is not a file of self-play games");
        let version = u16::from_le_bytes([header[8], header[9]]);
        ensure!(version == VERSION, "it is in format {version}, and this program uses format {VERSION}");
        Ok(Recipe {
            variant: str::from_utf8(&header[10..24])?.trim_end().parse()?,
            seed: u64::from_le_bytes(header[24..32].try_into()?),
            nodes: u64::from_le_bytes(header[32..].try_into()?),
        })
    }
}

/// One game from the usual start.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct StoredGame {
    /// Each move, and the search's score for its mover in hundredths of a pawn.
    pub plies: Vec<(Move, i16)>,
    /// How many of the first moves were random, and have no score.
    pub opening_plies: u8,
    /// `None` for a draw.
    pub winner: Option<Color>,
}

/// A position to learn from.
#[derive(Debug)]
pub struct Sample<V: Variant> {
    /// The position.
    pub position: Position<V>,
    /// The move that was played in it.
    pub played: Move,
    /// The search's score for the side to move. Beyond 20,000 either way the game is decided.
    pub score: i16,
    /// How the game ended for that side: 1, 0 or -1.
    pub result: i8,
}

impl StoredGame {
    /// How many samples it has.
    pub fn positions(&self) -> u64 {
        self.plies.len().saturating_sub(self.opening_plies.into()) as u64
    }

    /// What the game was worth, from 0 to 1, to the side that made the move with this index.
    pub fn points_at(&self, ply: usize) -> f32 {
        self.winner.map_or(0.5, |winner| f32::from(winner == Color::ALL[ply % 2]))
    }

    /// The searched positions, in order. They end early at a move that is not legal in `V`.
    pub fn samples<V: Variant>(&self) -> impl Iterator<Item = Sample<V>> {
        let all = self.plies.iter().scan(Position::<V>::new(), |next, &(played, score)| {
            let position = next.clone();
            next.play(played).ok()?;
            let result = self.winner.map_or(0, |winner| if winner == position.turn() { 1 } else { -1 });
            Some(Sample { position, played, score, result })
        });
        all.skip(self.opening_plies.into())
    }

    fn encode(&self) -> Vec<u8> {
        let mut bytes = (self.plies.len() as u16).to_le_bytes().to_vec();
        bytes.extend([self.opening_plies, self.winner.map_or(2, |winner| winner.index() as u8)]);
        bytes.extend(
            self.plies
                .iter()
                .flat_map(|(mv, score)| [mv.to_bits().to_le_bytes(), score.to_le_bytes()])
                .flatten(),
        );
        bytes.extend(crc32fast::hash(&bytes).to_le_bytes());
        bytes
    }

    fn decode(bytes: &[u8]) -> Option<StoredGame> {
        let (body, _) =
            bytes.split_last_chunk().filter(|(body, sum)| crc32fast::hash(body).to_le_bytes() == **sum)?;
        let (&[_, _, opening_plies, winner], plies) = body.as_chunks::<PLY_BYTES>().0.split_first()?;
        let ply = |&[a, b, c, d]: &[u8; 4]| {
            Some((Move::from_bits(u16::from_le_bytes([a, b]))?, i16::from_le_bytes([c, d])))
        };
        let winner = Color::ALL.get(usize::from(winner)).copied();
        Some(StoredGame { plies: plies.iter().map(ply).collect::<Option<_>>()?, opening_plies, winner })
    }
}

/// The games of a file, in order. A torn last game is passed over, and damage before that is an error.
pub struct Reader {
    /// What made them.
    pub recipe: Recipe,
    file: BufReader<File>,
    /// The end of the last sound game, and of the file when it was opened.
    offset: u64,
    length: u64,
}

impl Reader {
    /// Opens a file, which self-play may still be writing.
    pub fn open(path: &Path) -> Result<Reader> {
        let mut file = BufReader::new(File::open(path)?);
        let mut header = [0; HEADER_BYTES];
        file.read_exact(&mut header).context("it is not a file of self-play games")?;
        let length = file.get_ref().metadata()?.len();
        Ok(Reader { recipe: Recipe::from_header(&header)?, file, offset: HEADER_BYTES as u64, length })
    }

    /// `None` for a game that the file ends in the middle of.
    fn read_game(&mut self) -> Result<Option<StoredGame>> {
        let damaged = || anyhow!("it is damaged at byte {}; cut it there to go on", self.offset);
        let left = self.length - self.offset;
        let mut bytes = vec![0; 2];
        if left < FRAME_BYTES as u64 {
            return Ok(None);
        }
        self.file.read_exact(&mut bytes)?;
        let plies = usize::from(u16::from_le_bytes([bytes[0], bytes[1]]));
        ensure!(plies <= MAX_PLIES, damaged());
        bytes.resize(FRAME_BYTES + PLY_BYTES * plies, 0);
        if left < bytes.len() as u64 {
            return Ok(None);
        }
        self.file.read_exact(&mut bytes[2..])?;
        let game = StoredGame::decode(&bytes).ok_or_else(damaged)?;
        self.offset += bytes.len() as u64;
        Ok(Some(game))
    }
}

impl Iterator for Reader {
    type Item = Result<StoredGame>;

    fn next(&mut self) -> Option<Result<StoredGame>> {
        let game = self.read_game().transpose();
        if !matches!(game, Some(Ok(_))) {
            self.length = self.offset;
        }
        game
    }
}

/// Appends to a file, which no other writer can open meanwhile.
pub struct Writer {
    file: File,
    /// How many games the file holds.
    pub games: u64,
    /// How many samples they have.
    pub positions: u64,
}

impl Writer {
    /// Creates the file, or carries on from its last sound game.
    pub fn open(path: &Path, recipe: Recipe) -> Result<Writer> {
        let mut file = File::options().create(true).truncate(false).read(true).write(true).open(path)?;
        if let Err(std::fs::TryLockError::WouldBlock) = file.try_lock() {
            bail!("another process is writing it");
        }
        if file.metadata()?.len() == 0 {
            file.write_all(&recipe.header())?;
        }
        let mut reader = Reader::open(path)?;
        ensure!(reader.recipe == recipe, "it was made with other settings: {:?}", reader.recipe);
        let (mut games, mut positions) = (0, 0);
        for game in &mut reader {
            (games, positions) = (games + 1, positions + game?.positions());
        }
        file.set_len(reader.offset)?;
        file.seek(SeekFrom::End(0))?;
        Ok(Writer { file, games, positions })
    }

    /// Adds a game if it takes no more than `room` bytes, and returns how many it took.
    pub fn append(&mut self, game: &StoredGame, room: u64) -> io::Result<Option<u64>> {
        let bytes = game.encode();
        if bytes.len() as u64 > room {
            return Ok(None);
        }
        self.file.write_all(&bytes)?;
        (self.games, self.positions) = (self.games + 1, self.positions + game.positions());
        Ok(Some(bytes.len() as u64))
    }
}
