#pragma once

// WebAssembly has no wide multiplication, so Boost is faster there on 32-bit limbs.
#include <boost/config.hpp>
#ifdef __wasm__
#undef BOOST_HAS_INT128
#endif

#include <boost/multiprecision/cpp_int.hpp>
