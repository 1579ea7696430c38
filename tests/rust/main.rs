//! The crate and the command, through their public faces. One binary, so that it links once.

mod command;
mod dealing;
mod game;
mod generator;
mod judge;
mod naive;
mod pins_and_gears;
mod rules;
mod solvers;

use proptest::test_runner::{Config, RngSeed};

/// Every run tries the same cases.
fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1195), failure_persistence: None, ..Config::default() }
}
