using System.Json;
using System.Linq;

namespace Celwright.Tests
{
    /// <summary>Plays the scenario of a character.</summary>
    sealed class CharacterConformance : Replay
    {
        readonly Character character;
        // With a crowd, `character` serves only to start the member.
        readonly CharacterCrowd crowd;

        public CharacterConformance(Library library, JsonValue scenario, bool inACrowd) : base(scenario)
        {
            character = new Character(library, scenario["character"]);
            if (inACrowd)
                crowd = new CharacterCrowd(library, scenario["character"], 3);
        }

        protected override void Apply(JsonValue input)
        {
            if (input.ContainsKey("flip"))
            {
                character.Flip = input["flip"];
                crowd?.SetFlip(Member, input["flip"]);
            }
            foreach (var setting in MembersOf(input, "set"))
            {
                JsonValue value = setting.Value;
                double number = value.JsonType == JsonType.Boolean ? ((bool)value ? 1 : 0) : (double)value;
                character.Set(setting.Key, number);
                crowd?.Set(Member, setting.Key, number);
            }
            foreach (string trigger in ItemsOf(input, "fire"))
            {
                character.Fire(trigger);
                crowd?.Fire(Member, trigger);
            }
            foreach (var worn in MembersOf(input, "skins"))
            {
                character.SetSkin(worn.Key, worn.Value);
                crowd?.SetSkin(Member, worn.Key, worn.Value);
            }
            if (input.ContainsKey("freezeMs"))
            {
                character.Freeze((double)input["freezeMs"] / 1000);
                crowd?.Freeze(Member, (double)input["freezeMs"] / 1000);
            }
        }

        protected override JsonObject Play(int tick, double seconds)
        {
            if (tick == 0)
            {
                crowd?.CopyTo(Member, character);
                character.Start(notices.Add);
                crowd?.CopyFrom(Member, character);
            }
            else if (crowd != null)
            {
                crowd.Update(seconds, notices.Add);
                notices.RemoveAll(notice => notice.Member != Member);
            }
            else
            {
                character.Update(seconds, notices.Add);
            }
            JsonObject line = Row(tick, crowd?.GetMoved(Member) ?? character.Moved);
            line["parts"] = new JsonArray((crowd?.GetPoses(Member) ?? character.GetPoses()).Select(Describe));
            return line;
        }

        JsonValue Describe(PlacedPose placed)
        {
            PartInfo part = character.Info.Parts.Single(each => each.Name == placed.Part);
            Pose pose = placed.Pose;
            var json = new JsonObject
            {
                ["part"] = placed.Part,
                ["frame"] = pose.Frame.Name,
                ["anchor"] = new JsonArray(pose.AnchorX, pose.AnchorY),
                ["at"] = new JsonArray(placed.At.X, placed.At.Y),
                ["flip"] = pose.Flipped,
                ["degrees"] = placed.Degrees,
            };
            if (part.Machine != null)
                json["state"] = crowd?.GetState(Member, part.Name) ?? character.GetState(part.Name);
            if (part.Follows == null)
            {
                json["clip"] = pose.Clip;
                json["key"] = pose.Key;
            }
            var points = placed.Points.ToDictionary(
                each => each.Name, each => (JsonValue)new JsonArray(each.X, each.Y, each.Angle));
            var boxes = placed.Boxes.Select(
                each => BoxJson(each.Name, new JsonArray(each.X, each.Y, each.W, each.H), each.Properties));
            AddUnlessEmpty(json, "windows", new JsonArray(placed.Windows.Select(name => (JsonValue)name)));
            AddUnlessEmpty(json, "points", new JsonObject(points));
            AddUnlessEmpty(json, "boxes", new JsonArray(boxes));
            return json;
        }
    }
}
