"""The forms of question that the pack answers. Each gives no passages when it does not fit."""
