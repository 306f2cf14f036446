//! Repeatable randomness. Stored links depend on these exact values: never change them.

/// 64 well-mixed bits for each `key` under each `seed` (the SplitMix64 finaliser).
pub fn bits(seed: u64, key: u64) -> u64 {
    mix(key.wrapping_mul(0x9e37_79b9_7f4a_7c15) ^ mix(seed.wrapping_add(0x6a09_e667_f3bc_c909)))
}

fn mix(mut state: u64) -> u64 {
    state = (state ^ (state >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    state = (state ^ (state >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
    state ^ (state >> 31)
}

/// The language's `rand(key)`, in 0…1.
pub fn unit(seed: f64, key: f64) -> f64 {
    let key = mix((key + 0.0).to_bits());
    (bits(seed as i64 as u64, key) >> 11) as f64 / (1u64 << 53) as f64
}
