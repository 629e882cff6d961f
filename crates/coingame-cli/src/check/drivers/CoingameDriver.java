import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.util.Arrays;
import java.util.Scanner;

class CoingameDriver {
    public static void main(String[] arguments) throws Throwable {
        // Reflection, because the method may be static or private, and take int or long.
        Method find = Arrays.stream(Solution.class.getDeclaredMethods())
            .filter(method -> method.getName().equals("findWinner") && method.getParameterCount() == 3)
            .findFirst().orElseThrow(() -> new NoSuchMethodException("findWinner(n, x, y)"));
        find.setAccessible(true);
        Scanner input = new Scanner(System.in);
        if (arguments[0].equals("1")) input.next();
        while (input.hasNext()) {
            Object[] numbers = new Object[3];
            for (int index = 0; index < 3; index++) {
                Class<?> type = find.getParameterTypes()[index];
                if (type == int.class || type == Integer.class) numbers[index] = Integer.valueOf(input.next());
                else numbers[index] = Long.valueOf(input.next());
            }
            try {
                String answer = String.valueOf(find.invoke(new Solution(), numbers));
                System.out.println(answer.matches("true|1") ? arguments[1] : answer.matches("false|0") ? arguments[2] : answer);
            } catch (InvocationTargetException thrown) {
                throw thrown.getCause();
            }
        }
    }
}
