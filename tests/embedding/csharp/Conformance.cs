using System.Collections.Generic;
using System.IO;
using System.Json;
using System.Linq;

namespace Celwright.Tests
{
    /// <summary>Plays one scenario through the binding, beside its expected trace.</summary>
    sealed class Conformance
    {
        const int Member = 1;

        readonly JsonValue scenario;
        readonly Player player;
        readonly Machine machine;
        // With a crowd, `machine` serves only to start the member.
        readonly Crowd crowd;
        readonly List<Notice> notices = new List<Notice>();

        Conformance(Library library, JsonValue scenario, bool inACrowd)
        {
            this.scenario = scenario;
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
            new Conformance(library, scenario, false).Match(expected);
            if (scenario.ContainsKey("machine"))
                new Conformance(library, scenario, true).Match(expected);
        }

        void Match(string[] expected)
        {
            double[] steps = Steps().Prepend(0).ToArray();
            Program.Equal(expected.Length, steps.Length);
            for (int tick = 0; tick < steps.Length; tick++)
                Program.Equal(Canonical(JsonValue.Parse(expected[tick])), Canonical(Tick(tick, steps[tick])));
        }

        /// <summary>Members in order of name, and numbers as floats.</summary>
        static string Canonical(JsonValue value)
        {
            if (value is JsonObject members)
            {
                var spelt = members.Keys.OrderBy(key => key).Select(key => key + ":" + Canonical(members[key]));
                return "{" + string.Join(",", spelt) + "}";
            }
            if (value is JsonArray items)
                return "[" + string.Join(",", items.Select(Canonical)) + "]";
            return value.JsonType == JsonType.Number ? ((float)value).ToString("R") : value.ToString();
        }

        static IEnumerable<JsonValue> ItemsOf(JsonValue owner, string name) =>
            owner.ContainsKey(name) ? (JsonArray)owner[name] : new JsonArray();

        static JsonValue JsonOf(Value value) =>
            value.Text != null ? new JsonPrimitive(value.Text) : new JsonPrimitive(value.Number.Value);

        static JsonValue JsonOf(Box box)
        {
            var json = new JsonObject { ["name"] = box.Name, ["rect"] = new JsonArray(box.X, box.Y, box.W, box.H) };
            var properties = new JsonObject(box.Properties.ToDictionary(each => each.Key, each => JsonOf(each.Value)));
            AddUnlessEmpty(json, "properties", properties);
            return json;
        }

        static void AddUnlessEmpty(JsonObject owner, string name, JsonValue value)
        {
            if (value.Count > 0)
                owner[name] = value;
        }

        IEnumerable<double> Steps()
        {
            if (!scenario.ContainsKey("ticks"))
                return ItemsOf(scenario, "stepsMs").Select(ms => (double)ms / 1000);
            double rate = scenario.ContainsKey("rate") ? (double)scenario["rate"] : 60;
            return Enumerable.Repeat(1 / rate, scenario["ticks"]);
        }

        static JsonObject SettingsOf(JsonValue input) =>
            input.ContainsKey("set") ? (JsonObject)input["set"] : new JsonObject();

        void ApplyToMember(JsonValue input)
        {
            if (input.ContainsKey("flip"))
                crowd.SetFlip(Member, input["flip"]);
            foreach (var value in SettingsOf(input))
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
            if (input.ContainsKey("freezeMs"))
                crowd.Freeze(Member, (double)input["freezeMs"] / 1000);
        }

        void Apply(JsonValue input)
        {
            if (input.ContainsKey("speed"))
                player.Speed = input["speed"];
            if (input.ContainsKey("flip") && player != null)
                player.Flip = input["flip"];
            else if (input.ContainsKey("flip"))
                machine.Flip = input["flip"];
            foreach (var value in SettingsOf(input))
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
            if (input.ContainsKey("freezeMs"))
            {
                player?.Freeze((double)input["freezeMs"] / 1000);
                machine?.Freeze((double)input["freezeMs"] / 1000);
            }
        }

        JsonObject Tick(int tick, double seconds)
        {
            notices.Clear();
            var inputs = ItemsOf(scenario, "inputs").Where(each => (int)each["tick"] == tick);
            foreach (JsonValue input in tick == 0 ? inputs.Prepend(scenario) : inputs)
            {
                if (crowd != null)
                    ApplyToMember(input);
                else
                    Apply(input);
            }
            return crowd != null ? TickMember(tick, seconds) : TickAlone(tick, seconds);
        }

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
            var line = new JsonObject
            {
                ["tick"] = tick,
                ["clip"] = pose.Clip,
                ["key"] = pose.Key,
                ["frame"] = pose.Frame.Name,
                ["anchor"] = new JsonArray(pose.AnchorX, pose.AnchorY),
                ["notices"] = new JsonArray(notices.Select(notice => (JsonValue)Program.Spelling(notice))),
            };
            if (state != null)
                line["state"] = state;
            if (moved.X != 0 || moved.Y != 0)
                line["moved"] = new JsonArray(moved.X, moved.Y);
            var points = pose.Points.ToDictionary(
                each => each.Name, each => (JsonValue)new JsonArray(each.X, each.Y, each.Angle));
            var values = notices.Select(each => each.Value).Where(each => each.Text != null || each.Number != null);
            AddUnlessEmpty(line, "windows", new JsonArray(pose.Windows.Select(name => (JsonValue)name)));
            AddUnlessEmpty(line, "points", new JsonObject(points));
            AddUnlessEmpty(line, "boxes", new JsonArray(pose.Boxes.Select(JsonOf)));
            AddUnlessEmpty(line, "values", new JsonArray(values.Select(JsonOf)));
            return line;
        }
    }
}
