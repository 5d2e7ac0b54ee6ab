using System.IO;
using System.Json;
using System.Linq;

namespace Celwright.Tests
{
    /// <summary>Plays the scenario of a clip or a machine.</summary>
    sealed class Conformance : Replay
    {
        readonly Player player;
        readonly Machine machine;
        // With a crowd, `machine` serves only to start the member.
        readonly Crowd crowd;

        Conformance(Library library, JsonValue scenario, bool inACrowd) : base(scenario)
        {
            if (scenario.ContainsKey("machine"))
                machine = new Machine(library, scenario["machine"]);
            else
                player = new Player(library);
            if (inACrowd)
                crowd = new Crowd(library, scenario["machine"], 3);
        }

        public static void Check(Library library, string tracePath)
        {
            JsonValue scenario = JsonValue.Parse(File.ReadAllText(Path.ChangeExtension(tracePath, "json")));
            string[] expected = File.ReadAllLines(tracePath);
            if (scenario.ContainsKey("character"))
            {
                new CharacterConformance(library, scenario, false).Match(expected);
                new CharacterConformance(library, scenario, true).Match(expected);
                return;
            }
            new Conformance(library, scenario, false).Match(expected);
            if (scenario.ContainsKey("machine"))
                new Conformance(library, scenario, true).Match(expected);
        }

        void ApplyToMember(JsonValue input)
        {
            if (input.ContainsKey("flip"))
                crowd.SetFlip(Member, input["flip"]);
            foreach (var value in MembersOf(input, "set"))
            {
                if (value.Value.JsonType == JsonType.Boolean)
                    crowd.Set(Member, value.Key, (bool)value.Value);
                else
                    crowd.Set(Member, value.Key, (double)value.Value);
            }
            foreach (string trigger in ItemsOf(input, "fire"))
                crowd.Fire(Member, trigger);
            if (input.ContainsKey("variant"))
                crowd.SetVariant(Member, input["variant"]);
            if (input.ContainsKey("skin"))
                crowd.SetSkin(Member, input["skin"]);
            if (input.ContainsKey("freezeMs"))
                crowd.Freeze(Member, (double)input["freezeMs"] / 1000);
        }

        void ApplyAlone(JsonValue input)
        {
            if (input.ContainsKey("speed"))
                player.Speed = input["speed"];
            if (input.ContainsKey("flip") && player != null)
                player.Flip = input["flip"];
            else if (input.ContainsKey("flip"))
                machine.Flip = input["flip"];
            foreach (var value in MembersOf(input, "set"))
            {
                if (value.Value.JsonType == JsonType.Boolean)
                    machine.Set(value.Key, (bool)value.Value);
                else
                    machine.Set(value.Key, (double)value.Value);
            }
            foreach (string trigger in ItemsOf(input, "fire"))
                machine.Fire(trigger);
            if (input.ContainsKey("variant"))
                machine.Variant = input["variant"];
            if (input.ContainsKey("skin") && player != null)
                player.Skin = input["skin"];
            else if (input.ContainsKey("skin"))
                machine.Skin = input["skin"];
            if (input.ContainsKey("freezeMs"))
            {
                player?.Freeze((double)input["freezeMs"] / 1000);
                machine?.Freeze((double)input["freezeMs"] / 1000);
            }
        }

        protected override void Apply(JsonValue input)
        {
            if (crowd != null)
                ApplyToMember(input);
            else
                ApplyAlone(input);
        }

        protected override JsonObject Play(int tick, double seconds) =>
            crowd != null ? TickMember(tick, seconds) : TickAlone(tick, seconds);

        JsonObject TickMember(int tick, double seconds)
        {
            if (tick == 0)
            {
                crowd.CopyTo(Member, machine);
                machine.Start(notices.Add);
                crowd.CopyFrom(Member, machine);
            }
            else
            {
                crowd.Update(seconds, notices.Add);
                notices.RemoveAll(notice => notice.Member != Member);
            }
            return Describe(tick, crowd.GetState(Member), crowd.GetPose(Member), crowd.GetMoved(Member));
        }

        JsonObject TickAlone(int tick, double seconds)
        {
            if (tick == 0)
            {
                player?.Play(scenario["clip"], notices.Add);
                machine?.Start(notices.Add);
            }
            else
            {
                player?.Update(seconds, notices.Add);
                machine?.Update(seconds, notices.Add);
            }
            return Describe(tick, machine?.State, machine?.Pose ?? player.Pose, machine?.Moved ?? player.Moved);
        }

        JsonObject Describe(int tick, string state, Pose pose, Vec2 moved)
        {
            JsonObject line = Row(tick, moved);
            line["clip"] = pose.Clip;
            line["key"] = pose.Key;
            line["frame"] = pose.Frame.Name;
            line["anchor"] = new JsonArray(pose.AnchorX, pose.AnchorY);
            if (state != null)
                line["state"] = state;
            var points = pose.Points.ToDictionary(
                each => each.Name, each => (JsonValue)new JsonArray(each.X, each.Y, each.Angle));
            var boxes = pose.Boxes.Select(
                each => BoxJson(each.Name, new JsonArray(each.X, each.Y, each.W, each.H), each.Properties));
            AddUnlessEmpty(line, "windows", new JsonArray(pose.Windows.Select(name => (JsonValue)name)));
            AddUnlessEmpty(line, "points", new JsonObject(points));
            AddUnlessEmpty(line, "boxes", new JsonArray(boxes));
            return line;
        }
    }
}
