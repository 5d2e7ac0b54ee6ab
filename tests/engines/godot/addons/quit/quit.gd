# `--quit` would end the editor after one frame, whether or not its scan had found the pages by then.
tool
extends EditorPlugin

const ERRAND = "res://errand.gd"


func _enter_tree():
	get_editor_interface().get_resource_filesystem().connect("sources_changed", self, "await_thumbnails")


# A thread makes them in order, and it is not safe to load a script while that thread does.
func await_thumbnails(_exist):
	var unused = true  # With null here, Godot never calls back.
	get_editor_interface().get_resource_previewer().queue_resource_preview("res://project.godot", self, "finish", unused)


func finish(_path, _preview, _small_preview, _unused):
	if File.new().file_exists(ERRAND):
		load(ERRAND).new().run()
	close_window()


# Not get_tree().quit(), which frees the editor without stopping that thread.
func close_window():
	get_editor_interface().get_editor_settings().set_setting("interface/editor/quit_confirmation", false)
	get_parent().notification(MainLoop.NOTIFICATION_WM_QUIT_REQUEST)
