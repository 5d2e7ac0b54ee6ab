// The names of properties and windows that the playground acts on. A game may read them too.
#pragma once

namespace cel::combat {

// Of a `hit` box.
inline constexpr const char* trigger = "trigger";
inline constexpr const char* freezeMs = "freezeMs";
inline constexpr const char* knockback = "knockback";
/// The victim's trigger that a `hit` box fires, if it names none.
inline constexpr const char* usualTrigger = "hit";

/// Of a state or its clip. While it is not 0, only the clip's motion and blows move a body on the ground.
inline constexpr const char* rooted = "rooted";

/// While the victim has this window open, a contact does nothing.
inline constexpr const char* invincible = "invincible";

} // namespace cel::combat
