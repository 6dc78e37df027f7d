//! All integration tests, in one binary to keep linking short.

mod bot;
mod cameras;
mod cells;
mod command_line;
mod console;
mod convert;
mod corpus;
mod demos;
mod editor;
mod files;
mod generate;
mod items;
mod lan;
mod living;
mod marble;
mod meetings;
mod modding;
mod monsters;
mod movement;
mod pictures;
mod reload;
mod replays;
mod sandbox;
mod sounds;
mod support;
mod window;
