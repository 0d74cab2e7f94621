#![doc = include_str!("../README.md")]

mod client;
mod command;
mod declared;
mod go;
mod info;
mod lines;
mod outside;
mod server;

pub use client::{Answer, Client, ClientError, Launch};
pub use go::Go;
pub use outside::{Outside, StartError};
pub use server::serve;
