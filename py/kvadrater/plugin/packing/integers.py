"""Making int64 numpy's default integer, as it is on a laptop.

numpy's C has one type, NPY_INTP, both for an index and for a Python int, and in WebAssembly it is
32 bits wide. The edits part the two: wherever numpy chooses a type for a Python int, for `int` or
for a sum, it now chooses int64. An index stays narrow inside, and is checked on its way in.
runner/libraries/arrays.py widens it on its way out.

Each edit names its place in numpy's source. The manual's page on the runtime says how to find it.
"""

from pathlib import Path

from kvadrater.plugin.packing.wasm import Edit, edited

_IMPORTED = 653  # wasm2wat counts these functions first, and so do the numbers below
_WIDER = "[4107 > 4109]"  # i32.const NPY_INTP becomes NPY_INT64
_DESCR = f"{_WIDER} 109805"  # PyArray_DescrFromType(NPY_INTP)
_INTP, _INT64, _UINT64 = "238e02", "239002", "23ac02"  # global.get of each DType class

_DEFAULT = [
    # abstractdtypes.c: discover_descriptor_from_pylong, int_default_descriptor, int_common_dtype
    (3572, f"0440 {_WIDER} 2100"),
    (3572, f"{_WIDER} 4109 2002"),
    (3573, _DESCR),
    (3574, f"0d01 [{_INTP} > {_INT64}] 280200 2200"),
    (3899, _DESCR),  # ctors.c: PyArray_ArangeObj
    (3987, _DESCR),  # descriptor.c: _convert_from_type
    # arraytypes.c.src: set_typeinfo, whose "intp" and "uintp" also become np.int_ and np.uint
    (4507, f"41e9b701 6a {_DESCR}"),
    (4507, "41e8b701 6a [4108 > 410a] 109805"),
    (4507, f"2023 4100 4100 {_DESCR}"),  # multiarraymodule.c: zero_pyint_like_arr
    # ufunc_object.c: mark_pyscalar_operand and py_resolve_dtypes_generic
    (5681, f"280210 {_WIDER} 46 0d00 2000 2802f803"),
    (5696, _DESCR),
    # The short cut for one scalar has room for only 32 bits. It is told that they overflowed.
    (5667, "10b801 2106 0240 [2005 2802800e > 4101] 45"),
    # reducelike_promote_and_resolve: bools and integers of under 8 bytes are added up in 64 bits.
    (5699, f"[{_INTP} > {_INT64}] 200c 45 0d00 1a 2002 280220 [4103 > 4107] 4d"),
    (5699, f"0440 [{_INTP} > {_INT64}] 200c 4102 6b"),
    (5699, f"[2300 41d0841b 6a 2002 4102 74 6a 280200 > {_INT64} {_UINT64} 2002 4101 71 1b]"),
]
_CHECKED = [
    # lowlevel_strided_loops.c.src: the four casts from int64 to 32 bits always go by "same_value",
    # so that an index of 2**32 is an error and not 0. Those from uint64 to an index call them too.
    *((function, "[2000 2d0010 > 4101] 4101 71 45") for function in range(7084, 7088)),
    *((1677 + n, f"[428080808008 10{0x81 + n:x}37 > 10{0xAC + n:x}37]") for n in range(4)),
    # ctors.c: PyArray_FromArray allows that cast, since it is now safe.
    (3883, "4180808020 71 [ > 2003 280210 4107 46 2004 280210 4109 46 71 72] 1b"),
    # mapping.c: prepare_index casts an array of 64-bit indices first of all. The loops after it
    # do not expect a cast to fail, and are quickest with none.
    (
        4327,
        "2007 2102 0b [ >"
        " 2002 28021c 280210 4109 6b 4102 49 0440"  # if its type is NPY_INT64 or NPY_UINT64:
        " 2002 2002 4107 109805 4110 10ab1e 2102 10bb05"  # Py_SETREF it to PyArray_FromArray's
        " 2002 45 0d09 0b"  # goto failed_building_indices if that is NULL
        "] 2002 28021c 280210 2207 0d02",
    ),
]
# npy_math_internal.h.src: << and >> look at only the lower 32 bits of their count. These are the
# functions that they are inlined in, and how often.
_SHIFTS = {3454: 1, 3455: 1, 3471: 1, 3472: 1, 6858: 7, 6859: 7, 6862: 7}
EDITS = [
    *(Edit(function - _IMPORTED, change) for function, change in _DEFAULT + _CHECKED),
    *(Edit(function - _IMPORTED, "42 [c0ffffff0f > 40] 83", n) for function, n in _SHIFTS.items()),
]


def widen_default_integer(folder: Path) -> None:
    """Edit the numpy that is unpacked in the folder."""
    (core,) = folder.glob("numpy/_core/_multiarray_umath.*.so")
    core.write_bytes(edited(core.read_bytes(), EDITS))
