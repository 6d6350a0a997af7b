"""Beside the real board: the keeper of secrets and the tracker."""
