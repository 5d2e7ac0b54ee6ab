using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using System.Reflection;
using System.Text.RegularExpressions;

namespace Celwright.Tests
{
    /// <summary>Holds the public members to released.txt. Add to that file; never change or remove a line.</summary>
    static class Released
    {
        public static void Check(string file)
        {
            string[] released = File.ReadAllLines(file);
            string[] present = typeof(Library).Assembly.GetExportedTypes().SelectMany(MembersOf).ToArray();
            Program.Equal("", string.Concat(released.Except(present).Select(line => $"\ngone: {line}")));
            Program.Equal("", string.Concat(present.Except(released).Select(line => $"\nnot listed: {line}")));
        }

        static IEnumerable<string> MembersOf(Type type) =>
            from member in type.GetMembers()
            where member.DeclaringType == type && type != typeof(NativeObject) && member.Name != "value__"
            where !(member is PropertyInfo) // Its accessors are among the methods.
            select Regex.Replace($"{type.Name}: {Describe(member)}", @"\w+\.", ""); // With no namespaces.

        static string Describe(MemberInfo member)
        {
            if (member is FieldInfo field)
                return field.IsLiteral ? $"{field.Name} = {field.GetRawConstantValue()}" : field.ToString();
            var method = (MethodBase)member;
            var parameters = method.GetParameters().Select(each => each.Name + (each.IsOptional ? "?" : ""));
            return $"{(method.IsStatic ? "static " : "")}{method} ({string.Join(", ", parameters)})".Replace(" ()", "");
        }
    }
}
