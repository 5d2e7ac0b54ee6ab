# In the editor: does to the sample's node what the inspector would, and prints what comes of it.
tool
extends Reference


func run():
	var ranger = load("res://art/ranger.tscn").instance()
	var offered = []
	for property in ranger.get_property_list():
		if property.name.begins_with("parameters/"):
			offered.append(property.name)
	print("> offers ", offered)

	ranger.set("skins/hat", "(none)")
	ranger.set("parameters/vx", 3.0)
	ranger.set("parameters/onGround", true)
	print("> shows %s, in %d parts" % [ranger.state(), ranger.playback.poses().size()])
	print("> saves ", saved_by(ranger))

	ranger.set("machine", "legs")
	ranger.set("machine", "")
	print("> undone ", ranger.get("character"))

	# The editor reloads a resource by copying a fresh one's properties onto it.
	ranger.set("character", "")
	var library = ranger.get("library")
	library.set("__meta__", load("res://art/hero.library.tres").get("__meta__"))
	ranger.notification(Node.NOTIFICATION_PHYSICS_PROCESS)
	print("> follows ", library.machines.keys())
	ranger.free()


func saved_by(node):
	var scene = PackedScene.new()
	scene.pack(node)
	var names = []
	for index in range(scene.get_state().get_node_property_count(0)):
		var property = scene.get_state().get_node_property_name(0, index)
		if "/" in property:
			names.append(property)
	return names
