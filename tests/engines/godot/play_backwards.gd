# Plays each animation of show.json backwards on one scene, and writes what that shows to laps.json.
extends SceneTree


func _idle(_delta: float) -> bool:
	var file := File.new()
	file.open("res://show.json", File.READ)
	var show: Dictionary = parse_json(file.get_as_text())
	var scene: Node2D = load("res://art/%s.tscn" % show.base).instance()
	root.add_child(scene)
	var player: AnimationPlayer = scene.get_node("AnimationPlayer")
	var laps := []
	for name in show.names:
		var lap := []
		player.play_backwards(name)
		while player.current_animation_position > 1.5 / show.rate:
			player.advance(1.0 / show.rate)
			lap.append(sighting_of(scene, player))
		laps.append(lap)
	file.open("res://laps.json", File.WRITE)
	file.store_string(to_json(laps))
	file.close()
	quit()
	return false


func sighting_of(scene: Node2D, player: AnimationPlayer) -> Dictionary:
	var sprite: AnimatedSprite = scene.get_node("Sprite")
	var boxes := []
	for area in scene.get_node("Boxes").get_children():
		for box in area.get_children():
			if not box.disabled:
				var corner: Vector2 = box.position - box.shape.extents
				boxes.append([corner.x, corner.y, box.shape.extents.x * 2, box.shape.extents.y * 2])
	var frame := sprite.frames.get_frame(sprite.animation, sprite.frame).resource_name
	return {"ms": player.current_animation_position * 1000, "frame": frame, "boxes": boxes}
