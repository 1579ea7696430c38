//! Compresses a file to the zlib format, a few percent smaller than zlib itself can.

use std::fs::File;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let [_, input, output] = &std::env::args_os().collect::<Vec<_>>()[..] else {
        return Err("usage: deflate INPUT OUTPUT".into());
    };
    let (input, output) = (File::open(input)?, File::create(output)?);
    Ok(zopfli::compress(zopfli::Options::default(), zopfli::Format::Zlib, input, output)?)
}
