"""The rules a second time, compiled by Numba for search. A differential test ties them to `game`.

Sets of cards, of piles and of values are bit sets in one integer. All memory is in the fixed records of `layout`.
Only `loading` may be imported without paying for Numba.
"""
