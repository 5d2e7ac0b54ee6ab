# Runs level.gd for 30 frames, on a node that has the sample's scene as its child.
extends SceneTree

var frames := 0


func _idle(_delta: float) -> bool:
	if frames == 0:
		var level: Node2D = load("res://level.gd").new()
		level.add_child(load("res://art/hero.tscn").instance())
		root.add_child(level)
	frames += 1
	if frames == 30:
		quit()
	return false
