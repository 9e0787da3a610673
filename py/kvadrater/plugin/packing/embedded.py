"""What arrives inside Pyodide's binary, with no licence file of its own."""

_SOURCE = "Source: https://github.com/"

# The notices of each SPDX identifier, by name.
NOTICES = {
    "Python-2.0.1": {
        "CPython": "Copyright (c) 2001 Python Software Foundation; All Rights Reserved."
        " Its standard library is compiled to bytecode and, for the games, trimmed.",
    },
    "MPL-2.0": {"Pyodide": f"{_SOURCE}pyodide/pyodide", "hiwire": f"{_SOURCE}pyodide/hiwire"},
    "MIT": {
        "Emscripten": "Copyright (c) 2010-2014 Emscripten authors",
        "musl": "Copyright (c) 2005-2020 Rich Felker, et al.",
        "MiniLZ4": "Copyright (c) 2012 Pierre Curto",
        "error-stack-parser": "Copyright (c) 2017 Eric Wendelin and other contributors",
        "stackframe": "Copyright (c) 2017 Eric Wendelin and other contributors",
        "Expat": "Copyright (c) Thai Open Source Software Center Ltd, Clark Cooper"
        " and Expat maintainers",
        "libffi": "Copyright (c) Anthony Green, Red Hat, Inc and others",
        "HACL*": "Copyright (c) INRIA, CMU, Microsoft Corporation and HACL* contributors",
        "SipHash": "Copyright (c) 2013 Marek Majkowski",
        "mimalloc": "Copyright (c) Microsoft Corporation, Daan Leijen",
        "uvloop": "Copyright (c) 2015-2021 MagicStack Inc.",
        "tomllib": "Copyright (c) 2021 Taneli Hukkinen",
    },
    "BSD-2-Clause": {
        "mpdecimal": "Copyright (c) Stefan Krah",
        "Global Unbounded Sequences": "Copyright (c) 2019, 2020 Jeffrey Roberson",
    },
    "BSD-3-Clause": {
        "Zstandard": "Copyright (c) Meta Platforms, Inc. and affiliates",
        "pyzstd": "Copyright (c) 2020-present, Ma Lin and contributors",
        "Mersenne Twister": "Copyright (C) 1997 - 2002, Makoto Matsumoto and Takuji Nishimura",
        "getaddrinfo": "Copyright (C) 1995, 1996, 1997, and 1998 WIDE Project",
        "cfuhash": "Copyright (c) 2005 Don Owens",
        "optparse": "Copyright (c) 2001-2006 Gregory P. Ward",
    },
    "HPND": {"UUencode": "Copyright 1994 by Lance Ellinghouse"},
    "dtoa": {"dtoa": "By David M. Gay"},
    "Unicode-3.0": {"Unicode Character Database": "Copyright (c) Unicode, Inc."},
    "Zlib": {
        "zlib": "Copyright (c) 1995-2024 Jean-loup Gailly and Mark Adler",
        "turtle": "Copyright (C) 2006 - 2010 Gregor Lingl. Compiled to bytecode, with additions.",
    },
    "bzip2-1.0.6": {"bzip2": "Copyright (c) Julian R Seward"},
    "0BSD": {"XZ Utils": "Copyright (c) The XZ Utils authors and contributors"},
    "blessing": {"SQLite": "In the public domain"},
}
